// Starts Pyodide from the parts that the page hands over, and passes requests to Python.
// It runs as a module worker from a data URL, the one kind that every browser allows from a disk.

/** Pyodide asks for its files under this address, and never gets as far as the network. */
const HOME = "https://pyodide.invalid/";
const LIBRARY = "/library";
/** Pyodide insists on a zip of the standard library, which is among the unpacked files instead. */
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Array(18).fill(0));
/** In place of pyodide-lock.json. Pyodide refuses to start if the version is not its own. */
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };

/** @type {(request: string) => string} */
let answer;

/**
 * A stream, since WebKit's worker cannot read a Blob when the page comes from a disk.
 * @param {string} base64 Of gzip.
 */
function inflated(base64) {
  const bytes = Reflect.get(Uint8Array, "fromBase64")?.(base64) ?? decoded(base64);
  const Inflater = Reflect.get(self, "DecompressionStream");
  return new Response(new Response(bytes).body?.pipeThrough(new Inflater("gzip")));
}

/** @param {string} base64 */
function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {string} base64 */
async function importPart(base64) {
  return import(`data:text/javascript,${encodeURIComponent(await inflated(base64).text())}`);
}

/**
 * Writes the files that ghostwidgets/teaching/pages/bundle.py has packed.
 * @param {any} files Emscripten's file system.
 * @param {Uint8Array} bundle
 */
function unpack(files, bundle) {
  let at = bundle.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    const path = `${LIBRARY}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bundle.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** @param {Record<string, string>} parts */
async function startPython(parts) {
  const wasm = await inflated(parts.wasm).arrayBuffer();
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) =>
    String(address).endsWith(".wasm") ? new Response(wasm, { headers }) : new Response(EMPTY_ZIP);
  // Pyodide only logs this failure, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(fail);
    return instance;
  };
  const [loader, glue, library] = await Promise.all([
    importPart(parts.loader),
    importPart(parts.glue),
    inflated(parts.library).arrayBuffer(),
  ]);
  self.postMessage({ progress: 0.35 });
  return loader.loadPyodide({
    indexURL: HOME,
    lockFileContents: NO_PACKAGES,
    createPyodideModule: glue.default,
    env: { PYTHONPATH: LIBRARY },
    fsInit: (/** @type {any} */ files) => unpack(files, new Uint8Array(library)),
  });
}

/** @param {unknown} error */
function fail(error) {
  self.postMessage({ failure: String(Object(error).message ?? error) });
}

self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});
self.addEventListener("message", async ({ data }) => {
  if (!data.parts) return self.postMessage({ answer: answer(data.request) });
  const python = await startPython(data.parts);
  self.postMessage({ progress: 0.7 });
  // Importing makes much that lasts, which the collector would go through again and again.
  const collector = python.pyimport("gc");
  collector.disable();
  const host = python.pyimport("ghostwidgets.teaching.pages.host").PageHost(data.request);
  collector.freeze();
  collector.enable();
  answer = (request) => host.answer(request);
  self.postMessage({ isReady: true });
});
