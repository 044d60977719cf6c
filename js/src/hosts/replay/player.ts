/** The host of a replay. It answers a table's intents from views that were worked out beforehand. */
import { t } from "../../kit/text";
import type { Intent } from "../../protocol/intents.gen";
import type { ReplayData } from "../../protocol/replays.gen";
import type { Reply } from "../../protocol/replies.gen";
import type { View } from "../../protocol/views.gen";
import { mount } from "../../shell/mount";
import type { Session } from "../../shell/session";
import { Cursor } from "./cursor";

const UNCHANGING: Pick<View, "sitting" | "opening" | "review" | "bots" | "controls" | "replay"> = {
  sitting: 0,
  opening: null,
  review: null,
  bots: [],
  controls: ["timeline", "log", "moves"],
  replay: true,
};

/** Returns what draws it. It keeps its place when a page takes it down and puts it up again. */
export function showReplay(data: ReplayData, ownsWindow: boolean): (el: HTMLElement) => Session {
  const cursor = new Cursor(data);
  let view: View = { ...cursor.view, ...UNCHANGING, serial: 0, at: 0, animate: false };

  function carryOut(intent: Intent): Pick<Reply, "data" | "note"> {
    const before = cursor.here;
    if (intent.type === "moves") return { data: cursor.moves };
    if (intent.type === "step") cursor.step(intent.to);
    else if (intent.type === "variation") cursor.switchAt(intent.ply);
    else if (intent.type === "visit") cursor.visit(intent.key);
    else if (intent.type !== "ping") return { note: [t("A replay takes no moves.")] };
    if (cursor.here !== before) {
      const serial = view.serial + 1;
      view = { ...view, ...cursor.view, serial, at: serial, animate: cursor.here.before === before };
    }
    return {};
  }

  return (el) => {
    const session: Session = mount(el, {
      ownsWindow,
      view: () => view,
      fixed: () => data.fixed,
      send: (intent) => {
        const reply = carryOut(intent);
        queueMicrotask(() => session.receiveView({ ...reply, id: intent.id, serial: view.serial }));
      },
    });
    if (data.autoplay && view.serial === 0) session.toggleAutoplay();
    return session;
  };
}
