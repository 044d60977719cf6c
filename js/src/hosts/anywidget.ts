/** Joins a table to a Python kernel through anywidget. */
import { speak, t } from "../kit/text";
import type { Fixed } from "../protocol/fixed.gen";
import type { Reply } from "../protocol/replies.gen";
import type { View } from "../protocol/views.gen";
import { mount } from "../shell/mount";
import { contentOf, type Sharing } from "./assets";
import { addSheets } from "./sheets";
import { type Manager, StillKeeper } from "./still";
import { visitor } from "./visitor";

export { showReplay } from "./replay/player";
export { mount };

/** The answer to any page's intent, with the view if that has changed. An `error` is an observer's. */
interface Message {
  reply?: Reply;
  view?: string;
  still?: object;
  error?: string;
}

interface Model {
  get(trait: "_whole_view" | "_still"): string;
  /** A reference to a shared widget, or else what that would hold. */
  get(trait: "_static" | "_bundle"): string | object;
  widget_manager?: Manager;
  send(message: object): void;
  on(event: string, listener: (message: Message) => void): void;
  off(event: string, listener: (message: Message) => void): void;
}

export interface Context extends Sharing {
  model: Model & Sharing["model"];
  el: HTMLElement;
}

/** How many times this page has each table. */
const drawn = new Map<string, number>();

export async function render(context: Context, sheet: { digest: string; css: string }) {
  const { model, el } = context;
  const name = model.get("_still");
  let view!: View;
  let fixed!: Fixed;
  let reference: string | object | undefined;
  const fetchFixed = async () => {
    while (reference !== model.get("_static")) {
      const wanted = model.get("_static");
      const found = await contentOf(context, wanted);
      if (wanted === model.get("_static")) [fixed, reference] = [found as Fixed, wanted];
    }
    view = JSON.parse(model.get("_whole_view"));
  };
  const tell = (message: object) => {
    try {
      model.send(message);
    } catch {
      // The kernel is gone, and the table says so.
    }
  };
  await fetchFixed();
  addSheets(el, sheet);
  const stillHider = document.createElement("style");
  stillHider.textContent = `.${name} { display: none !important; }`;
  const box = document.createElement("div");
  el.classList.add("tw-host");
  el.append(stillHider, box);
  const session = mount(box, {
    view: () => view,
    fixed: () => fixed,
    send: (intent) => model.send(intent.type === "ping" ? { ...intent, visitor: visitor() } : intent),
  });
  const still = new StillKeeper(name, model.widget_manager, tell);
  const count = (change: number) => {
    const times = (drawn.get(name) ?? 0) + change;
    if (times) drawn.set(name, times);
    else drawn.delete(name);
    tell({ type: "drawn", drawn: times > 0, erased: !times && still.erased });
  };
  count(1);
  still.check();
  // A hand that is up on a shared screen is never in the trait.
  const show = (reply?: Reply) => {
    if (view.covered) tell({ type: "behind" });
    still.check();
    session.receiveView(reply);
  };
  const takeIfNewer = (text: string) => {
    const sent: View = JSON.parse(text);
    const uncovers = sent.serial === view.serial && view.covered && !sent.covered;
    const newer = reference === model.get("_static") && (sent.serial > view.serial || uncovers);
    if (newer) view = sent;
    return newer;
  };
  const onWholeView = () => {
    if (reference !== model.get("_static")) void fetchFixed().then(() => show());
    else if (takeIfNewer(model.get("_whole_view"))) show();
  };
  const onMessage = ({ reply, error, ...message }: Message) => {
    if (message.still) still.put(message.still);
    else if (message.view && takeIfNewer(message.view)) show(reply);
    else if (reply) {
      // This table was drawn between two clicks, or a message was dropped.
      if (reply.serial > view.serial) tell({ type: "behind" });
      session.receiveReply(reply);
    } else if (error) {
      speak(fixed);
      session.set({ notice: { kind: "error", text: [t("Python raised {error}", { error })] } });
    }
  };
  // marimo sets the traits of one update one by one.
  const changes = ["change:_whole_view", "change:_static"];
  for (const change of changes) model.on(change, onWholeView);
  model.on("msg:custom", onMessage);
  return () => {
    for (const change of changes) model.off(change, onWholeView);
    model.off("msg:custom", onMessage);
    session.close();
    still.close();
    el.replaceChildren();
    count(-1);
  };
}
