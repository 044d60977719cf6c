/** Reads what tablewidgets/widgets/widget.py shares among a notebook's tables. */

type Asset = Promise<{ get(trait: "content"): unknown }>;

export interface Sharing {
  /** anywidget has it from 0.11. */
  host?: { getModel(reference: string): Asset };
  model: { widget_manager?: { get_model(id: string): Asset } };
}

/** `asset` is a reference to a shared widget, or else what that would hold. */
export async function contentOf({ host, model }: Sharing, asset: string | object): Promise<unknown> {
  if (typeof asset !== "string") return asset;
  const found = host?.getModel(asset) ?? model.widget_manager?.get_model(asset.replace("anywidget:", ""));
  return (await found)?.get("content");
}
