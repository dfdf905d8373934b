// The Jupyter host: ipycanvas paints each frame, and the screen follows in the same instant.
// Only this file and ghostwidgets/widgets/hosts/jupyter.py use ipycanvas's private API.

import { shrink } from "../board/player.js";
import { element } from "../screen/dom.js";
import { KernelLink, unpack } from "./kernel.js";

/** @typedef {import("./loader.js").Model} Model */
/** @typedef {{ dtype: string, deflated: boolean }} Message */
/**
 * @typedef {Model & {
 *   currentProcessing: Promise<void>,
 *   onCommand(message: Message, buffers: ArrayBufferView[]): Promise<void>,
 * }} Queue
 */

const NO_IPYCANVAS =
  "This page cannot load ipycanvas. To do without it, run " +
  "%env GHOSTWIDGETS_HOST=anywidget and then this cell again.";

/**
 * @param {Model} model
 * @param {Model} channel
 * @param {import("./loader.js").Program} program
 */
export async function connect(model, channel, program) {
  const setup = model.get("setup");
  /** @type {any} */
  const manager = model.widget_manager;
  /** @type {Queue} */
  const queue = await manager.get_model(setup.queue).catch(() => ({}));
  if (!queue.onCommand) throw new Error(NO_IPYCANVAS);
  const picture = await manager.get_model(setup.picture);
  /** @type {HTMLCanvasElement[]} Those that ipycanvas paints on, and that its views copy. */
  const canvases = [];

  const id = `gw-styles-${setup.version}`;
  if (!document.getElementById(id)) document.head.append(element("style", { id }, program.styles));

  const link = new KernelLink(setup.name, channel, program, {
    caughtUp: () => queue.currentProcessing,
    // The kernel does this too, but it may be busy or gone.
    lastViewGone: () => canvases.forEach(shrink),
    async openView() {
      const view = await manager.create_view(picture);
      return {
        picture: view.el,
        canvas: (surface) => canvases[surface],
        paint() {}, // ipycanvas has done so already.
        close() {
          // ipycanvas keeps every view that it ever made.
          shrink(view.el);
          view.remove();
        },
      };
    },
  });

  /**
   * @param {Message} message
   * @param {DataView} data
   */
  async function finish(message, data) {
    const [text, batch] = (await unpack(data, message.deflated)).split("\n").reverse();
    if (batch) await queue.onCommand(message, [new TextEncoder().encode(batch)]);
    const frame = JSON.parse(text);
    for (const [surface, id] of Object.entries(frame.canvases ?? {})) {
      canvases[Number(surface)] = (await manager.get_model(id)).canvas;
    }
    await link.show(frame);
  }

  // Taking a turn on the queue keeps the frames in order, and catching keeps it running.
  queue.on("msg:custom", (message, [, data]) => {
    queue.currentProcessing = queue.currentProcessing
      .catch(reportError)
      .then(() => finish(message, data))
      .catch(reportError);
  });
  return link;
}
