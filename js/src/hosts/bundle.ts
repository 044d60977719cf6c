/** Fetches the front end from the widget that holds it. A page runs it once. */
import { contentOf, type Sharing } from "./assets";

type Bundle = typeof import("./anywidget");

export async function loadBundle(context: Sharing, asset: string | object) {
  const { digest, code, css } = (await contentOf(context, asset)) as { digest: string; code: string; css: string };
  const page = globalThis as { tablewidgets?: Record<string, Promise<Bundle>> };
  page.tablewidgets ??= {};
  page.tablewidgets[digest] ??= import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  return { bundle: await page.tablewidgets[digest], sheet: { digest, css } };
}
