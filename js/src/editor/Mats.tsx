/** Every player's mat, with all its cards showing. */
import { useSession } from "../kit/context";
import { Icon, SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { useEditor } from "./context";
import { Field } from "./Field";
import { Pile } from "./Pile";
import { Stepper } from "./Stepper";
import { Tools } from "./Tools";

export function Mats() {
  const { players } = useEditor();
  const { seat_counts } = useSession().fixed.menu;
  return (
    <div class="tw-ed-mats">
      {players.map((_, seat) => (
        <Mat key={seat} seat={seat} />
      ))}
      {seat_counts.includes(players.length + 1) && <Tools only={["add-seat"]} />}
    </div>
  );
}

function Mat({ seat }: { seat: number }) {
  const { view, fixed } = useSession();
  const { players, ids, edit } = useEditor();
  const { name = "", bot = null } = players[seat] ?? {};
  const own = (kind: string) => ids((part) => part.area === "mat" && part.seat === seat && part.kind === kind);
  const leave = t("Remove {name}’s seat", { name });
  return (
    <section class={`tw-mat tw-seat-${seat}`} aria-label={name} aria-current={view.to_move === seat || undefined}>
      <div class="tw-ed-player">
        <SeatMark seat={seat} />
        {bot && <Icon name="bot" />}
        <Field
          class="tw-name"
          dir="auto"
          value={name}
          readOnly={bot !== null}
          maxLength={fixed.menu.longest_name}
          title={name}
          aria-label={t("Name of player {n}", { n: seat + 1 })}
          enter={(typed) => edit({ do: "rename", seat, name: typed })}
        />
        {fixed.menu.seat_counts.includes(players.length - 1) && (
          <button
            type="button"
            class="tw-ed-key"
            data-action="remove-seat"
            title={leave}
            aria-label={leave}
            onClick={() => edit({ do: "remove-seat", seat })}
          >
            <Icon name="ed-close" />
          </button>
        )}
      </div>
      <div class="tw-counts">
        {own("counter").map((id) => (
          <Stepper key={id} id={id} named />
        ))}
      </div>
      <div class="tw-ed-holdings">
        {own("pile").map((id) => (
          <Pile key={id} id={id} small />
        ))}
      </div>
    </section>
  );
}
