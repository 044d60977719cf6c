/** Puts a table into an element of any host's page. */
import "../kit/tokens.css";
import "../kit/kit.css";
import "../kit/mats.css";
import "./shell.css";
import "./prompt.css";
import "./timeline.css";
import "./recap.css";
import "./sheets.css";
import "./layouts.css";
import "../panels/tabs.css";
import "../panels/panels.css";
import "../panels/moves.css";
import "../panels/inspect.css";
import "../panels/analysis.css";
import "../panels/marks.css";
import "../panels/review.css";
import "../teaching/prose.css";
import "../teaching/lessons.css";
import "../teaching/coach.css";
import "../teaching/pointers.css";
import "../teaching/rulebook.css";
import "../transcript/pad.css";
import "../paper/paper.css";
import boards from "all-boards";
import { type ComponentChild, render } from "preact";
import { TableContext } from "../kit/context";
import { drawMarks } from "../panels/marks";
import { printable } from "../paper/printing";
import plain from "../plain";
import { locate } from "../teaching/locating";
import { dropDoubles } from "./doubles";
import type { Host } from "./host";
import { Motion } from "./motion";
import { Screen } from "./screen";
import { type Painter, Session } from "./session";
import { Table } from "./Table";

const OWN_BOARDS = new Map(Object.entries(boards));

export function mount(el: HTMLElement, host: Host): Session {
  el.classList.add("tw-host");
  const session = new Session(
    host,
    (game) => OWN_BOARDS.get(game) ?? plain,
    (made) => painter(el, made, host),
  );
  session.refresh();
  return session;
}

function painter(el: HTMLElement, session: Session, host: Host): Painter {
  const context = { session, mount };
  const within = (child: ComponentChild) => <TableContext.Provider value={context}>{child}</TableContext.Provider>;
  const motion = new Motion(el, within, () => session.refresh());
  const ownsWindow = Boolean(host.ownsWindow) && !session.view.reading;
  const screen = session.view.excerpt ? undefined : new Screen(el, ownsWindow, () => session.refresh());
  const stopDropping = session.view.excerpt ? null : dropDoubles(el);
  const stopPrinting = session.view.excerpt ? null : printable(el, context);
  const mark = () => drawMarks(el, session);
  const resizing = new ResizeObserver(mark);
  resizing.observe(el);
  el.addEventListener("scroll", mark, { capture: true, passive: true });
  const focused = () => el.contains((el.getRootNode() as Document | ShadowRoot).activeElement);
  const still = () => window.matchMedia("(prefers-reduced-motion: reduce)").matches;
  const showBusy = () => {
    const table = el.querySelector<HTMLElement>(":scope > [data-tw-game]");
    if (table && table.dataset.busy !== String(session.busy)) table.dataset.busy = String(session.busy);
  };
  return {
    showBusy,
    screen,
    paint(moved) {
      const { board } = session;
      const hadFocus = focused();
      const flights = moved && !still() ? session.view.events.map((event, _, run) => board.flights(event, run)) : null;
      if (screen) session.pointing.follow(session.view, screen.size.layout, (sought) => locate(session, sought));
      motion.around(session.view.at, flights, () => render(within(<Table />), el), mark);
      showBusy();
      // When the clicked piece is gone, keys would otherwise fall through to the notebook.
      if (hadFocus && !focused()) el.querySelector<HTMLElement>(".tw-table")?.focus({ preventScroll: true });
    },
    get animating() {
      return motion.running;
    },
    get steps() {
      return still() ? undefined : session.board.steps;
    },
    close() {
      motion.stop();
      stopDropping?.();
      stopPrinting?.();
      screen?.close();
      resizing.disconnect();
      el.removeEventListener("scroll", mark, { capture: true });
      render(null, el);
    },
  };
}
