/** Joins a table to a Python kernel through anywidget. */

import type { Fixed } from "../protocol/fixed.gen";
import type { Reply } from "../protocol/replies.gen";
import type { View } from "../protocol/views.gen";
import { mount } from "../shell/mount";
import { patched } from "./patches";
import { addSheets } from "./sheets";
import { type Manager, StillKeeper } from "./still";
import { visitor } from "./visitor";

export { showReplay } from "./replay/player";
export { mount };

/** The answer to any page's intent. `view` is a patch for the view numbered `after`, and `listing` for a move list. */
type Message =
  { reply: Reply; after?: number; view?: string; listing?: string } | { still: object } | { whole: string };

interface Model {
  get(trait: "_whole_view" | "_still"): string;
  /** A reference to a shared widget, or else what that would hold. */
  get(trait: "_static" | "_bundle"): string | object;
  widget_manager?: Manager;
  send(message: object): void;
  on(event: string, listener: (message: Message) => void): void;
  off(event: string, listener: (message: Message) => void): void;
}

export interface Context {
  model: Model;
  el: HTMLElement;
  host: { getModel(reference: string): Promise<{ get(trait: "content"): unknown }> };
}

/** How many times this page has each table. */
const drawn = new Map<string, number>();

export async function render({ model, el, host }: Context, sheet: { digest: string; css: string }) {
  const name = model.get("_still");
  let view!: View;
  let fixed!: Fixed;
  let reference: string | object | undefined;
  const fetchFixed = async () => {
    while (reference !== model.get("_static")) {
      const wanted = model.get("_static");
      const found = typeof wanted === "string" ? (await host.getModel(wanted)).get("content") : wanted;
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
  let listing: { id: string; data: unknown } | undefined;
  let listingAsked: { id: string; old: unknown } | undefined;
  const session = mount(box, {
    view: () => view,
    fixed: () => fixed,
    send(intent) {
      if (intent.type === "moves") listingAsked = { id: intent.id, old: listing?.data };
      const more = intent.type === "moves" ? { have: listing?.id } : intent.type === "ping" && { visitor: visitor() };
      model.send({ ...intent, ...more });
    },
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
  const showWhole = () => {
    if (view.covered) tell({ type: "behind" });
    still.check();
    session.receiveView();
  };

  const onWholeView = () => {
    if (reference !== model.get("_static")) void fetchFixed().then(showWhole);
    else takeWhole(model.get("_whole_view"));
  };
  const takeWhole = (text: string) => {
    const whole: View = JSON.parse(text);
    const uncovers = whole.serial === view.serial && view.covered && !whole.covered;
    if (whole.serial <= view.serial && !uncovers) return;
    view = whole;
    showWhole();
  };
  const onMessage = (message: Message) => {
    if ("still" in message) return still.put(message.still);
    if ("whole" in message) return reference === model.get("_static") ? takeWhole(message.whole) : undefined;
    const { reply } = message;
    if (message.listing && reply.id === listingAsked?.id) {
      reply.data = patched(listingAsked.old, JSON.parse(message.listing)) as Reply["data"];
      listing = { id: reply.id, data: reply.data };
    }
    if (message.view && message.after === view.serial && !view.covered) {
      view = patched(view, JSON.parse(message.view));
      still.check();
      return session.receiveView(reply);
    }
    // This table was drawn between two clicks, or a message was dropped.
    if (reply.serial > view.serial) tell({ type: "behind" });
    session.receiveReply(reply);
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
