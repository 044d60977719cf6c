import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";

export function Timeline() {
  const session = useSession();
  const { ply, last_ply, forks } = session.view;
  const at = session.scrubbing ?? ply;
  const share = (of: number) => ({ "--tw-at": last_ply ? of / last_ply : 0 });
  const step = (to: number | "back" | "forward" | "last") => () => session.act({ type: "step", to });
  return (
    <div class="tw-timeline">
      <Step action="first" label={t("To the start")} spent={ply === 0} onClick={step(0)} />
      <Step action="back" label={t("One move back")} spent={ply === 0} onClick={step("back")} />
      <Step
        action="autoplay"
        icon={session.running ? "pause" : "play"}
        label={session.running ? t("Pause") : t("Replay the moves")}
        onClick={() => session.toggleAutoplay()}
      />
      <Step action="forward" label={t("One move forward")} spent={ply === last_ply} onClick={step("forward")} />
      <Step action="last" label={t("To the latest move")} spent={ply === last_ply} onClick={step("last")} />
      <div class="tw-scrubber" style={share(at)}>
        <input
          type="range"
          aria-label={t("Timeline")}
          min={0}
          max={last_ply}
          value={at}
          onInput={(event) => session.scrub(event.currentTarget.valueAsNumber)}
        />
        {forks.map((fork) => {
          const label = t("Switch to the other line played after move {ply}", { ply: fork });
          return (
            <button
              key={fork}
              type="button"
              class="tw-branch"
              style={share(fork)}
              data-action="variation"
              title={label}
              aria-label={label}
              onClick={() => session.act({ type: "variation", ply: fork })}
            >
              <Icon name="branch" class="tw-mirror" />
            </button>
          );
        })}
      </div>
      <span class="tw-note">{t("Move {ply} of {last}", { ply: at, last: last_ply })}</span>
    </div>
  );
}

function Step(props: { action: string; icon?: string; label: string; spent?: boolean; onClick: () => void }) {
  return (
    <button
      type="button"
      class={props.spent ? "tw-button tw-quiet tw-spent" : "tw-button tw-quiet"}
      data-action={props.action}
      data-repeats={props.action === "back" || props.action === "forward" || undefined}
      title={props.label}
      aria-label={props.label}
      onClick={props.onClick}
    >
      <Icon name={props.icon ?? props.action} class="tw-mirror" />
    </button>
  );
}
