/** All the code that each widget carries. The bundle is in one widget that the notebook's tables share. */
import type { Context } from "./anywidget";
import { loadBundle } from "./bundle";

async function render(context: Context): Promise<() => void> {
  const { bundle, sheet } = await loadBundle(context, context.model.get("_bundle"));
  const cleanUps = [await bundle.render(context, sheet)];
  // JupyterLab never lets go of a closed widget, so what it is given must let go of the table.
  return () => cleanUps.pop()?.();
}

export default { render };
