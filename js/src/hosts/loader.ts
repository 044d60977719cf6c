/** All the code that each widget carries. The bundle is in one widget that the notebook's tables share. */
import type { Context } from "./anywidget";
import { contentOf } from "./assets";

type Bundle = typeof import("./anywidget");

async function render(context: Context): Promise<() => void> {
  const content = await contentOf(context, context.model.get("_bundle"));
  const { digest, code, css } = content as { digest: string; code: string; css: string };
  const page = globalThis as { tablewidgets?: Record<string, Promise<Bundle>> };
  page.tablewidgets ??= {};
  page.tablewidgets[digest] ??= import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  const cleanUps = [await (await page.tablewidgets[digest]).render(context, { digest, css })];
  // JupyterLab never lets go of a closed widget, so what it is given must let go of the table.
  return () => cleanUps.pop()?.();
}

export default { render };
