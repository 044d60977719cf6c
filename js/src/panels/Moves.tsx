/** The game tree: the main line by turns, with each variation beneath the move that it replaces. */
import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon, SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { Unchanged } from "../kit/Unchanged";
import { Words } from "../kit/Words";
import type { MoveListing } from "../protocol/panels.gen";
import { swing } from "./figures";

type Item = MoveListing["items"][number];

export function Moves() {
  const session = useSession();
  const { writing } = session.panels;
  const list = session.panels.moves.data;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [frame, current] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!frame) return;
    // Not scrollIntoView, which would move the notebook too.
    const top = current ? current.getBoundingClientRect().top - frame.getBoundingClientRect().top : -frame.scrollTop;
    if (top < 0 || top > frame.clientHeight - 24) frame.scrollTop += top - frame.clientHeight / 2;
  }, [list]);
  if (!list) return null;
  return (
    <>
      <div class="tw-scroll tw-tree" ref={box}>
        {list.start > 0 && (
          <button type="button" class="tw-run tw-note" onClick={() => session.act({ type: "step", to: list.start })}>
            {t("… earlier moves")}
          </button>
        )}
        {list.items.length ? <Line runs={list.items} /> : <p class="tw-note">{t("No move has been played yet.")}</p>}
      </div>
      {writing ? <Writing writing={writing} /> : !session.view.replay && <Tools key={session.view.at} list={list} />}
    </>
  );
}

function Line({ runs }: { runs: Item[] }) {
  const blocks: ComponentChild[] = [];
  let row: Item[] = [];
  const endRow = () => {
    if (row.length) blocks.push(<Turn key={row[0]?.key} runs={row} />);
    row = [];
  };
  for (const run of runs) {
    const { heading, lines } = "more" in run ? {} : run;
    if (heading) endRow();
    row.push(run);
    if (lines) endRow();
    for (const line of lines ?? []) {
      blocks.push(
        <div key={`line ${line[0]?.key}`} class="tw-variation">
          <Line runs={line} />
        </div>,
      );
    }
  }
  endRow();
  return <>{blocks}</>;
}

function Turn({ runs }: { runs: Item[] }) {
  const { view, fixed } = useSession();
  const [first] = runs;
  return (
    <div class="tw-turn">
      <span class="tw-note">
        <Words spans={(first && "heading" in first && first.heading) || []} />
      </span>
      <div>
        {runs.map((run) => (
          <Unchanged key={run.key} while={[run, view.players, fixed]}>
            {() => <Run run={run} />}
          </Unchanged>
        ))}
      </div>
    </div>
  );
}

function Run({ run }: { run: Item }) {
  const session = useSession();
  const visit = () => session.act({ type: "visit", key: run.key });
  if ("more" in run) {
    return (
      <button
        type="button"
        class="tw-run"
        title={t("The line goes on")}
        aria-label={t("The line goes on")}
        onClick={visit}
      >
        …
      </button>
    );
  }
  const title = t("Move {ply}, by {name}", { ply: run.ply, name: session.view.players[run.seat]?.name ?? "" });
  return (
    <>
      <button type="button" class="tw-run" data-run={run.ply} title={title} aria-current={run.current} onClick={visit}>
        <SeatMark seat={run.seat} /> <Words spans={run.label} />
        {run.drawn?.map((outcome, index) => (
          <span class="tw-drawn">
            {index ? ", " : " → "}
            <Words spans={outcome} />
          </span>
        ))}
        {run.cost !== undefined && (
          <bdi class="tw-blame" title={t("The win chance that this move gave up")}>
            {swing(-run.cost)}
          </bdi>
        )}
      </button>
      {run.comment && <i class="tw-remark">{run.comment}</i>}
    </>
  );
}

function Writing({ writing }: { writing: { key: number; text: string } }) {
  const session = useSession();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), []);
  const close = () => session.show({ writing: null });
  return (
    <div class="tw-tools">
      <textarea
        ref={field}
        rows={2}
        aria-label={t("Comment on this move")}
        value={writing.text}
        onInput={(event) => Object.assign(writing, { text: event.currentTarget.value })}
        onKeyDown={(event) => event.key === "Escape" && close()}
      />
      <Control action="keep" onClick={close}>
        {t("Cancel")}
      </Control>
      <Control
        action="save-comment"
        kind="tw-primary"
        onClick={() => session.act({ type: "comment", ...writing }, undefined, close)}
      >
        {t("Save")}
      </Control>
    </div>
  );
}

/** For the move at the cursor. */
function Tools({ list }: { list: MoveListing }) {
  const session = useSession();
  const { ply, comment } = session.view;
  const [deleting, setDeleting] = useState(false);
  if (deleting) {
    return (
      <div class="tw-tools" role="alert">
        <p>{t("Delete this move and all that follows it?")}</p>
        <Control action="keep" onClick={() => setDeleting(false)}>
          {t("Cancel")}
        </Control>
        <Control action="really-delete" kind="tw-primary" onClick={() => session.act({ type: "delete" })}>
          {t("Delete")}
        </Control>
      </div>
    );
  }
  return (
    <div class="tw-tools">
      <Control action="comment" onClick={() => session.show({ writing: { key: list.cursor, text: comment } })}>
        {t("Comment")}
      </Control>
      {list.drew && (
        <Control action="what-if" onClick={() => session.show({ tab: "inspect", part: "draws" })}>
          {t("Another draw")}
        </Control>
      )}
      {list.aside && (
        <Control action="promote" onClick={() => session.act({ type: "promote" })}>
          <Icon name="branch" class="tw-mirror" />
          {t("Make main line")}
        </Control>
      )}
      {ply > 0 && (
        <Control action="delete" kind="tw-end" onClick={() => setDeleting(true)}>
          {t("Delete from here")}
        </Control>
      )}
    </div>
  );
}
