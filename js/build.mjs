// Builds the committed bundle. With --check it writes nothing, and fails if the committed one is stale.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const boardsFolder = join(here, "src/boards");

// Each folder in src/boards is the board of the game with that id, so no shared file names a game.
const boards = {
  name: "boards",
  setup(bundler) {
    bundler.onResolve({ filter: /^all-boards$/ }, ({ path }) => ({ path, namespace: "boards" }));
    bundler.onLoad({ filter: /./, namespace: "boards" }, () => {
      const ids = readdirSync(boardsFolder).sort();
      const imports = ids.map((id, i) => `import board${i} from "./${id}";`).join("");
      const entries = ids.map((id, i) => `"${id}": board${i}`).join(",");
      return { contents: `${imports} export default {${entries}};`, resolveDir: boardsFolder };
    });
  },
};

const bundle = (source, target, more = {}) =>
  build({
    absWorkingDir: here,
    entryPoints: { [target]: `./src/hosts/${source}` },
    outdir: "../tablewidgets",
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    ...more,
  });

const banner = { js: "/*! tablewidgets, MIT licence. Includes Preact, (c) 2015-present Jason Miller, MIT licence. */" };
const built = await Promise.all([
  bundle("anywidget", "widgets/static/table", {
    loader: { ".svg": "text" },
    banner,
    plugins: [boards],
  }),
  bundle("loader", "widgets/static/loader"),
  bundle("panel", "widgets/static/panel", { banner }),
  bundle("guest/page", "server/static/guest"),
  bundle("file/page", "sharing/static/page", { format: "iife" }),
  bundle("file/frame", "sharing/static/frame", { format: "iife" }),
  bundle("replay/element", "sharing/static/replay", { format: "iife" }),
  bundle("file/worker", "sharing/static/worker"),
]);

for (const { path, text } of built.flatMap(({ outputFiles }) => outputFiles)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run "npm run build" in js/ and commit the result.`);
    process.exitCode = 1;
  }
}
