/** The line beneath the prompt: guidance, a hint, a question, or the latest refusal. */
import { Clamped } from "../kit/Clamped";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import { HintLine } from "../panels/Analysis";
import { BetterLine } from "../panels/Review";
import { failureText } from "./FileBar";
import type { Playback } from "./playback";
import { Question } from "./Question";
import { RuleLink } from "./RuleLink";
import type { Notice, Session } from "./session";
import { TakeBackRequest } from "./TakeBack";

function whySilent({ file, host }: Session): string {
  if (file?.failure) return failureText(file.failure);
  if (host.outage) return host.outage() ?? t("The host is slow to answer.");
  return t(
    "Python is not answering. If a cell is running, the table will catch up. If not, run this table’s cell again.",
  );
}

export function Guide() {
  const session = useSession();
  const { view, notice: latest, silent, playback, panels, explaining, phone, asking: question } = session;
  if (question && !silent) return <Question asking={question} />;
  if (view.take_back && view.take_back.asker !== null && !silent && !latest)
    return <TakeBackRequest asked={view.take_back} />;
  const asking: Notice = { kind: "info", text: [t("Pick any card, piece or part of the table to read its rule.")] };
  const notice: Notice | null = silent ? { kind: "error", text: [whySilent(session)] } : explaining ? asking : latest;
  if (!notice && panels.hintAt === view.at) return <HintLine />;
  if (!notice && panels.mistake) return <BetterLine mistake={panels.mistake} />;
  const { text, rule } = notice ?? { text: view.prompt.guide, rule: view.prompt.rule };
  const alarm = notice && notice.kind !== "info";
  return (
    // A screen reader speaks an alert when it is added to the page, so each is a new element.
    <div
      key={notice && JSON.stringify(text)}
      class={classes("tw-guide", notice && `tw-${notice.kind}`)}
      role={alarm ? "alert" : notice ? "status" : undefined}
    >
      {alarm && <Icon name="no" />}
      <p>
        {phone && !notice ? (
          <Clamped key={view.at}>
            <Words spans={text} />
          </Clamped>
        ) : (
          <Words spans={text} />
        )}
      </p>
      {playback && <Stepping playback={playback} />}
      {rule && <RuleLink rule={rule} />}
    </div>
  );
}

/** Beside the guide, where no move is ever offered: a click that comes too late must hit nothing. */
function Stepping({ playback }: { playback: Playback }) {
  const session = useSession();
  return (
    <div class="tw-stepping">
      {playback.paused && (
        <Control key="next" action="next-step" repeats onClick={() => playback.next()}>
          {t("Next step")}
        </Control>
      )}
      <Control key="pause" action="pause-steps" onClick={() => playback.toggle()}>
        <Icon name={playback.paused ? "play" : "pause"} />
        {playback.paused ? t("Go on") : t("Pause")}
      </Control>
      <Control key="skip" action="skip" kind="tw-primary" onClick={() => session.skipSteps()}>
        <Icon name="last" class="tw-mirror" />
        {t("Skip")}
      </Control>
    </div>
  );
}
