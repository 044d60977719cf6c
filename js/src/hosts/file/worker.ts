/** Starts Pyodide from the file's own blocks, or from an address, and passes each message to Python. */
import { moduleAddress, unpack } from "./blocks";
import type { Failure, FromWorker, Launch } from "./messages";

interface Pyodide {
  unpackArchive(data: ArrayBuffer, format: string): void;
  runPython(code: string): (request: string) => string;
}

interface Files {
  writeFile(path: string, text: string): void;
}

/** Nothing is fetched from here: the runtime's own requests are answered from memory. */
const NOWHERE = "https://pyodide.invalid/";
/**
 * Python runs this before Pyodide's own imports, to start sooner. Imports leave little garbage, so it is collected less
 * often. And `zipimporter` would compile each module of the standard library twice, once only to learn its file's name.
 */
const SITE_CUSTOMIZE = `import gc, sys, zipimport

gc.set_threshold(100_000)

class Importer(zipimport.zipimporter):
    def get_filename(self, name):
        ending = "/__init__.py" if self.is_package(name) else ".py"
        return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{ending}"

sys.path_hooks.insert(0, Importer)
sys.path_importer_cache.clear()
`;

const tell = (message: FromWorker) => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<Launch>) => {
  let failed: Failure = data.remote ? "unreachable" : "damaged";
  try {
    const files = await gather(data);
    failed = "damaged";
    const sources = await unpack(data.blocks.package ?? "").arrayBuffer();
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

async function start(files: Record<string, ArrayBuffer>, sources: ArrayBuffer): Promise<Pyodide> {
  self.fetch = async (address) =>
    new Response(files[String(address).replace(NOWHERE, "")], { headers: { "Content-Type": "application/wasm" } });
  const load = (name: string) => import(moduleAddress(files[name] ?? ""));
  const [{ loadPyodide }, assembly] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const pyodide: Pyodide = await loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule: assembly.default,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    fsInit: async (FS: Files, { sitePackages }: { sitePackages: string }) =>
      FS.writeFile(`${sitePackages}/sitecustomize.py`, SITE_CUSTOMIZE),
  });
  pyodide.unpackArchive(sources, "xztar");
  return pyodide;
}

function lastLine(error: unknown): string {
  return String(error).trim().split("\n").at(-1) ?? "";
}
