// Hands each frame to the overlay in the instant that ipycanvas has painted it.
// Only this file and widgets/stage/canvases.py use ipycanvas's private API.

/** @typedef {import("@anywidget/types").AnyModel} Model */
/** @typedef {{ dtype: string, deflated?: boolean }} Message */
/**
 * @typedef {Model & {
 *   currentProcessing: Promise<void>,
 *   onCommand(message: Message, buffers: ArrayBufferView[]): Promise<void>,
 * }} Queue
 */
/** @typedef {{ name: string, queue: string, canvases: string[] }} Addresses */
/**
 * @typedef {object} Canvases Those that ipycanvas paints on, and that its views copy.
 * @property {HTMLCanvasElement[]} all
 * @property {HTMLCanvasElement} cover
 * @property {HTMLCanvasElement[]} pages
 * @property {() => Promise<void>} caughtUp Resolves when the frames so far are painted.
 */

/**
 * @param {Model} model The overlay's.
 * @param {(frame: import("../board/picture.js").Frame) => void} painted
 * @returns {Promise<Canvases>}
 */
export async function connect(model, painted) {
  /** @type {Addresses} */
  const addresses = model.get("addresses");
  const find = (/** @type {string} */ id) => model.widget_manager.get_model(id);
  const queue = /** @type {Queue} */ (await find(addresses.queue));
  const models = await Promise.all(addresses.canvases.map(find));
  const all = models.map(
    (each) => /** @type {Model & { canvas: HTMLCanvasElement }} */ (each).canvas,
  );

  /**
   * @param {Message} message
   * @param {DataView} data
   */
  async function finish(message, data) {
    if (!message.deflated) return painted(JSON.parse(new TextDecoder().decode(data)));
    const [batch, frame] = (await inflate(data)).replaceAll("\0", addresses.name).split("\n");
    await queue.onCommand(message, [new TextEncoder().encode(batch)]);
    painted(JSON.parse(frame));
  }

  // Taking a turn on the queue keeps the frames in order, and catching keeps it running.
  queue.on("msg:custom", (message, [, data]) => {
    queue.currentProcessing = queue.currentProcessing
      .catch(reportError)
      .then(() => finish(message, data))
      .catch(reportError);
  });
  const [, , cover, ...pages] = all;
  return { all, cover, pages, caughtUp: () => queue.currentProcessing };
}

/** @param {DataView} data */
async function inflate(data) {
  const stream = new DecompressionStream("deflate");
  const writer = stream.writable.getWriter();
  writer.write(/** @type {DataView<ArrayBuffer>} */ (data));
  writer.close();
  const reader = stream.readable.getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += decoder.decode(part.value, { stream: true });
  }
  return text;
}
