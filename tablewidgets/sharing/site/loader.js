// Stands in for Pyodide's entry point in the kernel's worker, so that a site asks nothing special of its host.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

// Streaming refuses a file that is not served as application/wasm.
const stream = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await source;
  if (response.headers.get("Content-Type") === "application/wasm") return stream(response, imports);
  return WebAssembly.instantiate(await response.arrayBuffer(), imports);
};

async function get(path) {
  const response = await fetch(new URL(path, import.meta.url), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

async function copyFile({ FS }, name) {
  const response = await get(`../files/${name.split("/").map(encodeURIComponent).join("/")}`);
  const path = `${FS.cwd()}/${name}`;
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, new Uint8Array(await response.arrayBuffer()));
}

function restoreNulls(value) {
  for (const [key, each] of Object.entries(value)) {
    if (each === undefined) value[key] = null;
    else if (Array.isArray(each) || each?.constructor === Object) restoreNulls(each);
  }
}

// The kernel turns a widget's None into undefined, which drops the key. Every other Jupyter sends null.
function sendNoneAsNull({ ffi }) {
  const { toJs } = ffi.PyProxy.prototype;
  ffi.PyProxy.prototype.toJs = function (...options) {
    const value = toJs.apply(this, options);
    if (value?.comm_id) restoreNulls(value);
    return value;
  };
}

export async function loadPyodide(options) {
  const pyodide = await load({
    ...options,
    createPyodideModule,
    convertNullToNone: true,
    lockFileContents: await (await get("pyodide-lock.json")).json(),
    packageBaseUrl: options.indexURL,
  });
  sendNoneAsNull(pyodide);
  // JupyterLite shows Python the files through a service worker, which plain HTTP forbids. There Python gets copies.
  if (!isSecureContext) {
    const names = await (await get("files.json")).json();
    await Promise.all(names.map((name) => copyFile(pyodide, name).catch(console.warn)));
  }
  return pyodide;
}
