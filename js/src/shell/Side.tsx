/** What lies beside the board on a laptop, and is a tap away on a phone: the players, the tabs and the timeline. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Coach } from "../teaching/Coach";
import { Pad } from "../transcript/Pad";
import { FileBar } from "./FileBar";
import { Foot } from "./Foot";
import { Viewpoints } from "./Header";
import { MarkedRegions } from "./PaneBar";
import { Panel } from "./Panel";
import { Comment } from "./Prompt";
import type { Shown } from "./panes";

export function Side({ side, needs }: { side: Shown["side"]; needs: string[] }) {
  const session = useSession();
  const { view, board, phone, file } = session;
  const lesson = phone ? undefined : view.lesson;
  // Beneath the board, a lesson and the tabs each have a column.
  const sharing = lesson && !session.size.upright;
  // A score sheet's keys stay in sight, so the rivals and an open tab take turns.
  const transcript = phone ? undefined : view.transcript;
  const { unfolded } = session.coaching;
  return (
    <div class={classes("tw-side", lesson && "tw-coached", side === "players" && "tw-listing")}>
      {!phone && <Warnings />}
      {lesson && <Coach lesson={lesson} brief={sharing && (side === "players" || unfolded)} />}
      {!phone && <Comment />}
      {!phone && view.marks.length > 0 && <MarkedRegions />}
      {side === "players" ? (
        <>
          <Players need={needs[0]} />
          {!phone && !session.size.upright && session.tabs.length > 0 && <Panel folded />}
        </>
      ) : (
        <>
          {!phone && !(transcript && unfolded) && (
            <div class={classes("tw-rivals", transcript && "tw-scrolls")}>
              {session.rivals.map((seat, place) => (
                <board.Mat key={place} seat={seat} form="brief" />
              ))}
            </div>
          )}
          {session.tabs.length > 0 && <Panel folded={Boolean(sharing || transcript) && !unfolded} />}
        </>
      )}
      {transcript && <Pad transcript={transcript} />}
      {!(phone && side === "players") && (
        <div class="tw-side-end">
          {!view.replay && !(transcript && !view.last_ply) && <Foot />}
          {file && <FileBar file={file} />}
        </div>
      )}
    </div>
  );
}

export function Warnings() {
  const { unsaved } = useSession().view;
  return unsaved ? (
    <p class="tw-unsaved tw-warning" role="alert">
      {unsaved}
    </p>
  ) : null;
}

/** Every mat in full. The one that was asked for, or that the decision is about, is first in sight. */
function Players({ need }: { need?: string }) {
  const session = useSession();
  const { view, board, phone, rivals } = session;
  const openedSeat = session.openedSeat ?? session.pointing.seats[0];
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const first = typeof openedSeat === "number" ? `[data-place="mat-${openedSeat}"]` : ".tw-legal";
    const mat = list.current?.querySelector(first)?.closest<HTMLElement>(".tw-mat");
    list.current?.scrollTo(0, mat?.offsetTop ?? 0);
  }, [openedSeat, need, need === "rivals" && view.at]);
  return (
    <>
      <div class="tw-players-head">
        {phone ? (
          <Viewpoints />
        ) : (
          <>
            <b>{t("Players")}</b>
            <Control action="close-players" kind="tw-quiet" onClick={() => session.set({ pane: "tabs" })}>
              {t("Close")}
            </Control>
          </>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section class="tw-players tw-scrolls" aria-label={t("Players")} tabIndex={0} ref={list}>
        {(need === "holdings" ? [view.near, ...rivals] : [...rivals, view.near]).map((seat) => (
          <board.Mat key={seat} seat={seat} form="whole" />
        ))}
      </section>
    </>
  );
}
