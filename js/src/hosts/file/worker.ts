/** Starts Pyodide from the file's own blocks, or from an address, and passes each message to Python. */
import { moduleAddress, unpack } from "./blocks";
import type { Failure, FromWorker, Launch } from "./protocol";

interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  runPython(code: string): (request: string) => string;
}

/** Nothing is fetched from here: the runtime's own requests are answered from memory. */
const NOWHERE = "https://pyodide.invalid/";
const HOME = "/home/pyodide";

const tell = (message: FromWorker) => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<Launch>) => {
  let failed: Failure = data.remote ? "unreachable" : "damaged";
  try {
    const files = await gather(data);
    failed = "damaged";
    const sources: Record<string, string> = await unpack(data.blocks.package ?? "").json();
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

async function start(files: Record<string, ArrayBuffer>, sources: Record<string, string>): Promise<Pyodide> {
  self.fetch = async (address) =>
    new Response(files[String(address).replace(NOWHERE, "")], { headers: { "Content-Type": "application/wasm" } });
  const load = (name: string) => import(moduleAddress(files[name] ?? ""));
  const [{ loadPyodide }, assembly] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const pyodide: Pyodide = await loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule: assembly.default,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
  });
  for (const [path, text] of Object.entries(sources)) {
    pyodide.FS.mkdirTree(`${HOME}/${path.slice(0, path.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(`${HOME}/${path}`, text);
  }
  return pyodide;
}

function lastLine(error: unknown): string {
  return String(error).trim().split("\n").at(-1) ?? "";
}
