/** In the prompt's place, while a hint's continuation is on the board. */
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon, SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import { stepSample } from "./sampling";

export function Sample() {
  const session = useSession();
  const { sample } = session.panels;
  if (!sample) return null;
  const { step, count, seat, label, drew } = sample.scene;
  const stepper = (by: 1 | -1, way: string, name: string) => (
    <button
      type="button"
      class={classes("tw-button", (step + by > count || step + by < 1) && "tw-spent")}
      data-action={`line-${way}`}
      data-repeats
      title={name}
      aria-label={name}
      onClick={() => stepSample(session, by)}
    >
      <Icon name={way} class="tw-mirror" />
    </button>
  );
  return (
    <div class={`tw-asking tw-sample tw-seat-${seat}`} data-step={step}>
      <div class="tw-prompt">
        <SeatMark seat={seat} />
        <p aria-live="polite">
          {t("Imagined move {n} of {count}:", { n: step, count })} <Words spans={[{ seat }, " · ", ...label]} />
        </p>
        <div class="tw-answers">
          {stepper(-1, "back", t("One move back"))}
          {stepper(1, "forward", t("One move forward"))}
          <Control action="line-close" kind="tw-primary" onClick={() => session.closeSample()}>
            {t("Back to the game")}
          </Control>
        </div>
      </div>
      <div class="tw-guide tw-info tw-hinting">
        <Icon name="hint" />
        <p>
          {drew && <b>{t("This draw is made up.")} </b>}
          {t("One way that the game may go. Hidden cards and draws are guesses.")}
        </p>
      </div>
    </div>
  );
}
