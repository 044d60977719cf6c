/** The tabs beside the mats: the log and the rules, and those of the panels. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../kit/context";
import { SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { Unchanged } from "../kit/Unchanged";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import { Analysis } from "../panels/Analysis";
import { Inspect } from "../panels/Inspect";
import { Moves } from "../panels/Moves";
import type { Tab } from "../panels/panels";
import { Review } from "../panels/Review";
import type { View } from "../protocol/views.gen";
import { Chapters } from "../teaching/Book";
import { RuleLink } from "./RuleLink";

const TABS = { log: Log, moves: Moves, inspect: Inspect, rules: Chapters, analysis: Analysis, review: Review };

/** A `folded` one shows only the tabs' names. */
export function Panel({ folded }: { folded: boolean }) {
  const session = useSession();
  const { view, tabs } = session;
  const tab = session.sheet === "rules" ? "rules" : session.panels.tab;
  const names: Record<Tab, string> = {
    log: t("Log"),
    moves: t("Moves"),
    inspect: t("Inspect"),
    rules: t("Rules"),
    analysis: t("Analysis"),
    review: t("Review"),
  };
  const Shown = TABS[tab];
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    body.current?.scrollTo(0, 0);
  }, [tab]);
  // Scrolling lays the page out, which a click should do only once.
  const scrolled = useRef(false);
  useLayoutEffect(() => {
    if (tab === "log" && scrolled.current) body.current?.scrollTo(0, 0);
    scrolled.current = false;
  }, [view.log.length + view.at]);
  const selected = (name: Tab) => tab === name && (!folded || session.sheet === "rules");
  const choose = (name: Tab) => {
    if (name === "rules") return session.sheet === "rules" ? session.set({ sheet: null }) : session.read(null);
    // In a lesson, a second click gives the room back to the story.
    const again = selected(name);
    session.coaching.unfolded = !again;
    return again ? session.refresh() : session.show({ tab: name, mistake: null });
  };
  return (
    <section class={classes("tw-panel", session.panels.roomy && "tw-roomy", folded && "tw-folded")}>
      <div class="tw-tabs" role="tablist">
        {tabs.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            data-tab={name}
            aria-selected={selected(name)}
            onClick={() => choose(name)}
          >
            {names[name]}
          </button>
        ))}
      </div>
      {!folded && (
        <div
          class={`tw-tab tw-tab-${tab}`}
          role="tabpanel"
          aria-label={names[tab]}
          ref={body}
          onScroll={() => {
            scrolled.current = true;
          }}
        >
          <Shown />
        </div>
      )}
    </section>
  );
}

function Log() {
  const { view, fixed } = useSession();
  const { log, players, controls } = view;
  const latest = log.at(-1)?.ply;
  if (latest === undefined) return <p class="tw-note">{t("Nothing has happened yet.")}</p>;
  return (
    <ol class="tw-log">
      {log.map((line, index) => {
        const current = line.ply === latest && line.ply > 0;
        // Counted from the move's last line, since the window may cut off its first ones.
        const key = `${line.ply} ${log.findLastIndex(({ ply }) => ply === line.ply) - index}`;
        return (
          <Unchanged key={key} while={[line, current, players, controls, fixed]}>
            {() => <Line line={line} current={current} />}
          </Unchanged>
        );
      })}
    </ol>
  );
}

function Line({ line: { ply, kind, seat, rule, text }, current }: { line: View["log"][number]; current: boolean }) {
  return (
    <li data-kind={kind} title={t("Move {ply}", { ply })} aria-current={current || undefined}>
      {seat === null ? <i class="tw-mark" /> : <SeatMark seat={seat} />}
      <span>
        <Words spans={text} />
      </span>
      <RuleLink rule={rule} />
    </li>
  );
}
