// The only code in a notebook widget's state. It fetches the rest from Python, once for a page.
// It imports nothing, since whatever it imported would be in the state of every widget.

/** @typedef {import("@anywidget/types").AnyModel} Model */
/** @typedef {{modules: Record<string, string>, styles: string}} Sources */
/** @typedef {{load: (path: string) => Promise<any>, styles: string}} Program */

const PATIENCE_MS = 3000;

/**
 * By version. Each widget has a copy of this module, so they share through the window.
 * @type {Record<string, {ready: Promise<Program>, resolve: (program: Program) => void} | undefined>}
 */
const programs = Reflect.get(window, Symbol.for("ghostwidgets")) ?? {};
Reflect.set(window, Symbol.for("ghostwidgets"), programs);

/**
 * @param {Sources} sources
 * @returns {Program}
 */
function link({ modules, styles }) {
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @type {(path: string) => string} */
  const address = (path) => {
    if (!(path in modules)) throw new Error(`There is no module ${path}.`);
    if (!addresses[path]) {
      const source = modules[path].replace(/from "gw:(.+?)"/g, (_, to) => `from "${address(to)}"`);
      addresses[path] = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    }
    return addresses[path];
  };
  return { load: (path) => import(address(path)), styles };
}

/**
 * The first widget on the page asks at once. Its kernel may be busy or gone, so later all ask.
 * @param {Model} channel
 * @param {string} version
 * @param {AbortSignal} signal
 */
async function fetchProgram(channel, version, signal) {
  const ask = () => channel.send({ type: "modules" });
  let entry = programs[version];
  if (!entry) {
    /** @type {(program: Program) => void} */
    let resolve = () => {};
    /** @type {Promise<Program>} */
    const ready = new Promise((done) => {
      resolve = done;
    });
    entry = programs[version] = { ready, resolve };
    ask();
  }
  const { ready, resolve } = entry;
  /** @param {any} message */
  const receive = (message) => message.modules && resolve(link(message));
  let timer = 0;
  /** @param {number} pause */
  const askAfter = (pause) => {
    timer = setTimeout(() => {
      if (signal.aborted) return;
      askAfter(4 * pause);
      ask();
    }, pause);
  };
  channel.on("msg:custom", receive);
  askAfter(PATIENCE_MS);
  const program = await ready;
  clearTimeout(timer);
  channel.off("msg:custom", receive);
  return program;
}

/** @type {import("@anywidget/types").AnyWidget} */
export default () => {
  /** @type {Model} The widget's own, which outlasts its views. */
  let model;
  /** @type {Promise<import("./kernel.js").KernelLink> | undefined} */
  let connecting;

  /**
   * @param {HTMLElement} el
   * @param {AbortSignal} signal
   */
  async function show(el, signal) {
    const { version, entry, waiting, failed } = model.get("setup");
    // See `_channel` in ghostwidgets/widgets/hosts/notebook.py.
    const channel = model.get("layout")?.on ? model.get("layout") : model;
    const timer = setTimeout(() => el.replaceChildren(waiting), PATIENCE_MS);
    try {
      const program = await fetchProgram(channel, version, signal);
      connecting ??= program.load(entry).then((host) => host.connect(model, channel, program));
      const connection = await connecting;
      clearTimeout(timer);
      el.replaceChildren();
      await connection.addView(el, signal);
    } catch (error) {
      clearTimeout(timer);
      el.replaceChildren(`${failed} ${error}`);
      throw error;
    }
  }

  return {
    initialize(given) {
      model = given.model;
    },
    render({ el }) {
      const life = new AbortController();
      show(el, life.signal);
      return () => life.abort();
    },
  };
};
