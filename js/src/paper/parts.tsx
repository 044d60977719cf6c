/** What a table, a rulebook and a puzzle have on paper. */
import type { ComponentChildren } from "preact";
import icons from "../../../tablewidgets/drawing/picture/icons.svg";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import { times } from "../kit/util";
import { Words } from "../kit/Words";
import type { Handout } from "../protocol/handouts.gen";
import type { Block } from "../protocol/teaching.gen";
import { FinalScore } from "../shell/FinalScore";
import { Planned, Regions } from "../shell/Play";
import { isPlanned } from "../shell/panes";
import { Cards, Entry, Options } from "../teaching/Book";
import { Prose } from "../teaching/Prose";
import type { Reading } from "../teaching/reading";

const GRADES = 3;

export function Leaf({ children }: { children: ComponentChildren }) {
  const { fixed, board } = useSession();
  return (
    <div class="tw-table" lang={fixed.lang} dir={fixed.rtl ? "rtl" : "ltr"} data-board={fixed.game}>
      {/* The markup is our own icon files, never anyone's text. */}
      <div class="tw-sprites" dangerouslySetInnerHTML={{ __html: icons + board.icons }} />
      {children}
    </div>
  );
}

export function TableOnPaper() {
  const { view, fixed } = useSession();
  const { lesson } = view;
  const steps = lesson?.passed.length ?? 0;
  const step = lesson && steps > 1 && t("Step {n} of {steps}", { n: lesson.step + 1, steps });
  return (
    <>
      <Heading title={lesson?.title || fixed.title} notes={[lesson?.title && fixed.title, view.stage, step]} />
      {lesson && <Story say={lesson.say} task={lesson.state === "read" ? null : lesson.task} ours={lesson.ours} />}
      <Position />
    </>
  );
}

export function PuzzleOnPaper({ handout, number, step }: { handout: Handout; number: number; step: number }) {
  const { view, fixed } = useSession();
  const { title, grade, ours, steps } = handout;
  const { say = [], task = null } = steps[step] ?? {};
  const notes = [
    fixed.title,
    view.stage,
    grade !== null && t("Difficulty {grade} of {most}", { grade, most: GRADES }),
    steps.length > 1 && t("Step {n} of {steps}", { n: step + 1, steps: steps.length }),
  ];
  return (
    <>
      <Heading number={number} title={title || fixed.title} notes={notes} />
      <Story say={say} task={task} ours={ours} />
      <Position />
    </>
  );
}

export function AnswersHeading() {
  return <h3 class="tw-chapter">{t("Answers")}</h3>;
}

export function Answer({ handout: { title, ours, steps }, number }: { handout: Handout; number: number }) {
  const { fixed } = useSession();
  return (
    <article class="tw-entry">
      <h4>
        {number}. <bdi>{title || fixed.title}</bdi>
      </h4>
      {steps.map(({ moves, why }, index) => (
        <>
          {steps.length > 1 && moves.length > 0 && (
            <b>{t("Step {n} of {steps}", { n: index + 1, steps: steps.length })}</b>
          )}
          <ol class="tw-way">
            {moves.map(({ by, label }) => (
              <li class={by === null ? undefined : "tw-reply"}>
                {by !== null && <bdi>{by}</bdi>}
                {by !== null && ": "}
                <Words spans={label} />
              </li>
            ))}
          </ol>
          <Prose blocks={why} foreign={!ours} />
        </>
      ))}
    </article>
  );
}

export function BookOnPaper({ reading }: { reading: Reading }) {
  const { view, fixed } = useSession();
  const { text, pictures } = reading;
  const entries = (rules: Reading["entries"]["rules"]) =>
    rules.map((rule) => <Entry rule={{ ...rule, example: false }} picture={pictures.get(rule.key)} />);
  return (
    <>
      <Heading title={fixed.title} notes={[t("Rules")]} />
      {text && <Options text={text} whole />}
      {view.reading?.only ? (
        entries(reading.entries.rules)
      ) : (
        <>
          {text?.chapters.map(({ title, rules }, index) => (
            <>
              <h3 class="tw-chapter">{`${index + 1}. ${title}`}</h3>
              {entries(rules)}
            </>
          ))}
          {text?.cards.map(({ title, cards }) => (
            <>
              <h3 class="tw-chapter">{title}</h3>
              {/* A browser keeps a row in one piece more surely than the items of a long grid. */}
              {times(Math.ceil(cards.length / 2)).map((row) => (
                <Cards cards={cards.slice(2 * row, 2 * row + 2)} />
              ))}
            </>
          ))}
        </>
      )}
    </>
  );
}

function Heading({ number, title, notes }: { number?: number; title: string; notes: (string | false | undefined)[] }) {
  const { board } = useSession();
  return (
    <header class="tw-header">
      <Icon name={board.emblem} />
      <span class="tw-title">
        <span>
          {number && `${number}. `}
          <bdi>{title}</bdi>
        </span>
        <span class="tw-note">{notes.filter(Boolean).join(" · ")}</span>
      </span>
    </header>
  );
}

function Story({ say, task, ours }: { say: Block[]; task: Block[] | null; ours: boolean }) {
  return (
    <div class="tw-told">
      <Prose blocks={say} foreign={!ours} />
      {task && (
        <div class="tw-set">
          <Icon name="goal" />
          <Prose blocks={task.length ? task : [{ paragraph: [t("Find the move.")] }]} foreign={!ours} />
        </div>
      )}
    </div>
  );
}

function Position() {
  const { view, board, rivals } = useSession();
  const arranged = board.arrange(view);
  const planned = arranged.regions.filter(({ id }) => isPlanned(id, arranged.plan));
  // One that is needed and not planned is a phone's larger copy of something.
  const rest = arranged.regions.filter((each) => !planned.includes(each) && !arranged.needs.includes(each.id));
  return (
    <>
      <div class="tw-told">
        <p>
          <Words spans={view.prompt.question} />
        </p>
        {view.comment && (
          <p class="tw-comment" dir="auto">
            {view.comment}
          </p>
        )}
      </div>
      {rest.length > 0 && <Regions regions={rest} />}
      <Planned {...arranged} regions={planned} />
      <div class="tw-mats">
        {rivals.map((seat) => (
          <board.Mat seat={seat} form="whole" />
        ))}
      </div>
      {view.winners && <FinalScore />}
      <div class="tw-marks" />
    </>
  );
}
