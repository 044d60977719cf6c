/** Joins a table to a Python kernel through anywidget. */
import { mount } from "../shell/mount";
import type { Fixed, Reply, View } from "../shell/protocol";

export { mount };

interface Model {
  get(trait: "_view"): View;
  get(trait: "_static" | "_bundle" | "_still"): string;
  send(message: object): void;
  on(event: string, listener: (reply: Reply) => void): void;
  off(event: string, listener: (reply: Reply) => void): void;
}

export interface Context {
  model: Model;
  el: HTMLElement;
  host: { getModel(reference: string): Promise<{ get(trait: "content"): unknown }> };
}

export async function render({ model, el, host }: Context, sheet: { digest: string; css: string }) {
  let shown!: { view: View; fixed: Fixed; reference: string };
  const fetchFixed = async () => {
    while (shown?.reference !== model.get("_static")) {
      const reference = model.get("_static");
      const fixed = (await host.getModel(reference)).get("content") as Fixed;
      if (reference === model.get("_static")) shown = { view: model.get("_view"), fixed, reference };
    }
    shown.view = model.get("_view");
  };
  await fetchFixed();
  addSheet(el, sheet);
  const stillHider = document.createElement("style");
  stillHider.textContent = `.${model.get("_still")} { display: none !important; }`;
  const box = document.createElement("div");
  el.classList.add("tw-host");
  el.append(stillHider, box);
  const session = mount(box, {
    view: () => shown.view,
    fixed: () => shown.fixed,
    send: (intent) => model.send(intent),
  });
  const onView = () => {
    if (shown.reference !== model.get("_static")) return void fetchFixed().then(() => session.receiveView());
    shown.view = model.get("_view");
    session.receiveView();
  };
  const onReply = (reply: Reply) => session.receiveReply(reply);
  model.on("change:_view", onView);
  model.on("msg:custom", onReply);
  return () => {
    model.off("change:_view", onView);
    model.off("msg:custom", onReply);
    session.close();
    stillHider.remove();
  };
}

/** One sheet for the page, and one for each shadow root, which some hosts draw in. */
function addSheet(el: HTMLElement, { digest, css }: { digest: string; css: string }): void {
  const root = el.getRootNode();
  const holder = root instanceof ShadowRoot ? root : document.head;
  if (holder.querySelector(`style[data-tw-sheet="${digest}"]`)) return;
  const style = document.createElement("style");
  style.dataset.twSheet = digest;
  style.textContent = css;
  holder.append(style);
}
