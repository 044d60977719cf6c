/** Starts Pyodide from the file's own blocks, or from an address, and passes each message to Python. */
import { moduleAddress, unpack } from "./blocks";
import type { Failure, FromWorker, Launch } from "./messages";

interface Pyodide {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array): void;
    readFile(path: string): Uint8Array;
  };
  runPython(code: string): (request: string) => string;
}

/** Nothing is fetched from here: the runtime's own requests are answered from memory. */
const NOWHERE = "https://pyodide.invalid/";
const HOME = "/home/pyodide";
/** Browsers cannot read xz. The bare C module saves compiling its wrapper, and files are the quickest way in and out. */
const UNXZ = `import _lzma
with open("/tmp/packed", "rb") as packed, open("/tmp/plain", "wb") as plain:
    plain.write(_lzma.LZMADecompressor().decompress(packed.read()))`;

const tell = (message: FromWorker) => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<Launch>) => {
  let failed: Failure = data.remote ? "unreachable" : "damaged";
  try {
    const files = await gather(data);
    failed = "damaged";
    const sources = new Uint8Array(await unpack(data.blocks.package ?? "").arrayBuffer());
    failed = "stopped";
    const answer = (await start(files, sources)).runPython(data.script);
    self.onmessage = ({ data: request }: MessageEvent<string>) => {
      try {
        tell({ answer: answer(request) });
      } catch (error) {
        const fatal = (error as { pyodide_fatal_error?: boolean }).pyodide_fatal_error;
        tell(fatal ? { failed: "stopped", why: lastLine(error) } : { raised: lastLine(error) });
      }
    };
    tell({ ready: true });
  } catch (error) {
    tell({ failed, why: failed === "unreachable" ? (data.remote?.address ?? "") : lastLine(error) });
  }
};

async function gather({ blocks, remote }: Launch): Promise<Record<string, ArrayBuffer>> {
  const read = async (name: string) => {
    if (!remote) return unpack(blocks[name] ?? "").arrayBuffer();
    const digest = remote.sha256[name]?.replace(/../g, (pair) => String.fromCharCode(Number.parseInt(pair, 16)));
    return (await fetch(remote.address + name, { integrity: `sha256-${btoa(digest ?? "")}` })).arrayBuffer();
  };
  const names = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide.asm.mjs", "pyodide.mjs", "pyodide-lock.json"];
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await read(name)])));
}

async function start(files: Record<string, ArrayBuffer>, sources: Uint8Array): Promise<Pyodide> {
  self.fetch = async (address) =>
    new Response(files[String(address).replace(NOWHERE, "")], { headers: { "Content-Type": "application/wasm" } });
  const load = (name: string) => import(moduleAddress(files[name] ?? ""));
  const [{ loadPyodide }, assembly] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const pyodide: Pyodide = await loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule: assembly.default,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
  });
  install(pyodide, sources);
  return pyodide;
}

function install(pyodide: Pyodide, sources: Uint8Array): void {
  const { FS } = pyodide;
  FS.writeFile("/tmp/packed", sources);
  pyodide.runPython(UNXZ);
  const texts: Record<string, string> = JSON.parse(new TextDecoder().decode(FS.readFile("/tmp/plain")));
  const folders = new Set(Object.keys(texts).map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(`${HOME}/${folder}`);
  for (const [path, text] of Object.entries(texts)) FS.writeFile(`${HOME}/${path}`, new TextEncoder().encode(text));
}

function lastLine(error: unknown): string {
  return String(error).trim().split("\n").at(-1) ?? "";
}
