/** What a step says: its story, its task, hints and the verdict. It is beside the board, or above it on a phone. */
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { plural, t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import type { LessonView } from "../protocol/lessons.gen";
import type { Block } from "../protocol/teaching.gen";
import { Resume } from "../shell/buttons";
import { RuleLink } from "../shell/RuleLink";
import { Gist, Prose } from "./Prose";
import { Scrolling } from "./Scrolling";
import { Said, WaysOn } from "./Verdict";

export function taskOrUsual(task: Block[]): Block[] {
  return task.length ? task : [{ paragraph: [t("Find the move.")] }];
}

/** A `brief` one leaves the story out, since something else has been opened beside it. */
export function Coach({ lesson, brief }: { lesson: LessonView; brief?: boolean }) {
  const session = useSession();
  const { phone, judged, view } = session;
  const { state, say, switched } = lesson;
  const ended = judged && state !== "read";
  const told = (say.length > 0 || switched) && !(state !== "read" && (brief || (phone && ended)));
  return (
    <div class={classes("tw-coach", brief && "tw-storyless")} key={`${lesson.id} ${lesson.step}`}>
      {told && (
        <Scrolling class="tw-story">
          {switched && <p class="tw-note">{t("Your way was right too. The lesson goes on from its own.")}</p>}
          <Prose blocks={say} />
        </Scrolling>
      )}
      {state !== "read" && !(ended && (phone || brief)) && <Task lesson={lesson} />}
      {state === "open" && <Help lesson={lesson} />}
      {ended && <Said lesson={lesson} />}
      {phone && (judged || lesson.begun || view.offer || view.elsewhere) && (
        <div class="tw-answers">
          {judged && (
            <Control action="go-on" kind="tw-quiet" onClick={() => session.tell(false)}>
              <Icon name="eye" />
              <span class="tw-spoken">{t("Show the board")}</span>
            </Control>
          )}
          <Resume />
          {judged ? <WaysOn lesson={lesson} /> : <Restart lesson={lesson} />}
        </div>
      )}
    </div>
  );
}

function Task({ lesson }: { lesson: LessonView }) {
  const session = useSession();
  const { task, rule, state } = lesson;
  return (
    <div class="tw-task">
      <Scrolling class="tw-task-line">
        <Icon name="goal" />
        <Prose blocks={taskOrUsual(task)} />
        {rule && <RuleLink rule={rule} />}
      </Scrolling>
      {session.phone ? (
        <Control action="go-on" kind="tw-primary" onClick={() => session.tell(false)}>
          {t("Go on")}
        </Control>
      ) : (
        state === "open" && (
          <div class="tw-task-tools">
            <MovesLeft lesson={lesson} />
            <Restart lesson={lesson} />
            <Hint lesson={lesson} />
          </div>
        )
      )}
    </div>
  );
}

function Help({ lesson }: { lesson: LessonView }) {
  const { tip, hint } = lesson;
  const shown = useShown(lesson);
  if (!tip.length && !hint.length && !shown) return null;
  return (
    <Scrolling class="tw-help">
      {shown && <p class="tw-shown">{shown}</p>}
      <Prose blocks={[...hint, ...tip]} />
    </Scrolling>
  );
}

/** The words for the move that a second hint shows. */
function useShown({ help, shown, question }: LessonView) {
  const { moves } = useSession().view;
  if (question?.shown) return t("The answer is {answer}.", { answer: question.shown });
  if (moves.length === 0 || help < 2) return null;
  return shown ? <Words spans={shown.label} /> : t("No way on is known from here. Start again.");
}

/** On a phone it stays in sight while one plays, and a tap on it brings the story back. */
export function TaskStrip({ lesson }: { lesson: LessonView }) {
  const session = useSession();
  const { state, task, say } = lesson;
  return (
    <div class="tw-task tw-task-strip">
      <button type="button" data-action="story" aria-expanded={false} onClick={() => session.tell(true)}>
        <Icon name="forward" />
        <span class="tw-clamped">
          {state === "open" && <MovesLeft lesson={lesson} />}
          <Gist blocks={state === "read" ? say : taskOrUsual(task)} />
        </span>
      </button>
      {state === "open" && <Hint lesson={lesson} />}
    </div>
  );
}

export function hasHelp({ state, tip, help }: LessonView): boolean {
  return state === "open" && (tip.length > 0 || help > 0);
}

/** On a phone, in place of the prompt's usual guidance. */
export function HelpLine({ lesson }: { lesson: LessonView }) {
  const session = useSession();
  const shown = useShown(lesson);
  return (
    <div class="tw-guide tw-help-line">
      <button type="button" class="tw-more" aria-expanded={false} onClick={() => session.tell(true)}>
        <span class="tw-clamped">
          <Icon name="hint" /> {shown ? <b>{shown}</b> : <Gist blocks={[...lesson.hint, ...lesson.tip]} />}
        </span>
      </button>
    </div>
  );
}

/** A screen reader hears each new story, task and hint, whether or not it is on show. */
export function Narrator({ lesson }: { lesson: LessonView }) {
  const { state, say, task, tip, hint } = lesson;
  const [open, shown] = [state === "open", useShown(lesson)];
  return (
    <div class="tw-spoken" aria-live="polite">
      <p key={`${lesson.id} ${lesson.step}`}>
        <Gist blocks={[...say, ...(state === "read" ? [] : taskOrUsual(task))]} />
      </p>
      <p>{open && <Gist blocks={[...hint, ...tip]} />}</p>
      <p>{open && shown}</p>
    </div>
  );
}

function MovesLeft({ lesson: { left } }: { lesson: LessonView }) {
  return left === null ? null : <span class="tw-left">{plural("{n} move left", "{n} moves left", left)}</span>;
}

function Restart({ lesson }: { lesson: LessonView }) {
  const session = useSession();
  const restart = () => session.act({ type: "lesson", do: "retry" }, undefined, () => session.tell(false));
  return lesson.begun ? (
    <Control action="restart" kind="tw-quiet" onClick={restart}>
      {t("Start again")}
    </Control>
  ) : null;
}

function Hint({ lesson }: { lesson: LessonView }) {
  const session = useSession();
  const ask = () => {
    session.set({ pane: null, sheet: null });
    session.act({ type: "lesson", do: "help" });
  };
  if (lesson.most_help < 2 && lesson.help >= lesson.most_help) return null;
  const second = lesson.question ? t("Show the answer") : t("Show the move");
  return (
    <Control action="hint" kind="tw-quiet" onClick={ask}>
      <Icon name={session.phone && lesson.help ? "eye" : "hint"} />
      <span class={session.phone ? "tw-spoken" : undefined}>{lesson.help ? second : t("Hint")}</span>
    </Control>
  );
}
