// The host that is a single anywidget: each view paints on plain canvases of its own.

import { CanvasPlayer } from "../board/player.js";
import { element } from "../screen/dom.js";
import { KernelLink, unpack } from "./kernel.js";

/**
 * @param {import("./loader.js").Model} model
 * @param {import("./loader.js").Model} channel
 * @param {import("./loader.js").Program} program
 */
export function connect(model, channel, program) {
  let frames = Promise.resolve();
  const link = new KernelLink(model.get("setup").name, channel, program, {
    caughtUp: () => frames,
    async openView(el) {
      // The view may be in a shadow root, which the page's style sheets do not reach.
      el.append(element("style", {}, program.styles));
      return new CanvasPlayer();
    },
  });
  channel.on("msg:custom", ({ deflated }, buffers) => {
    if (deflated === undefined) return;
    frames = frames
      .then(async () => link.show(JSON.parse(await unpack(buffers[0], deflated))))
      .catch(reportError);
  });
  return link;
}
