/** The controls that choose among named things: a phase, seats, and whatever else a moment holds. */
import { Icon, SeatMark } from "../kit/Icon";
import { SpokenName } from "../kit/SpokenName";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import type { ChoicePart } from "../protocol/editor.gen";
import { useEditor } from "./context";

type Labelled = [key: string, label: string];

const options = (list: Labelled[]) => list.map(([key, words]) => <option value={key}>{words}</option>);

export function Phase({ id }: { id: string }) {
  const { part, edit, atFault } = useEditor();
  const { label, value, choices, headings } = part<"phase">(id);
  const groups: [string | undefined, Labelled[]][] = [];
  for (const choice of choices) {
    if (!groups.length || choice[0] in headings) groups.push([headings[choice[0]], []]);
    groups.at(-1)?.[1].push(choice);
  }
  return (
    <select
      class={classes(atFault(id) && "tw-ed-fault")}
      data-part={id}
      aria-label={label}
      value={value}
      onChange={(event) => edit({ do: "phase", part: id, phase: event.currentTarget.value })}
    >
      {groups.map(([heading, group]) =>
        heading ? <optgroup label={heading}>{options(group)}</optgroup> : options(group),
      )}
    </select>
  );
}

/** One seat, or any number of them. */
export function Seats({ id }: { id: string }) {
  const { part, players, edit, atFault } = useEditor();
  const own = part<"seat" | "seats">(id);
  const nobody = own.kind === "seat" ? own.nobody : null;
  const seats = [...(nobody ? [null] : []), ...players.keys()];
  return (
    <fieldset class={classes("tw-switch", atFault(id) && "tw-ed-fault")} data-part={id} aria-label={own.label}>
      {seats.map((seat) => {
        const name = (seat === null ? nobody : players[seat]?.name) ?? "";
        const on = [own.value].flat().includes(seat);
        return (
          <button
            key={name + seat}
            type="button"
            title={name}
            aria-label={name}
            aria-pressed={on}
            onClick={() =>
              edit(
                own.kind === "seats" && seat !== null
                  ? { do: "tick", part: id, seat, on: !on }
                  : { do: "seat", part: id, seat },
              )
            }
          >
            {seat === null ? nobody : <SeatMark seat={seat} />}
          </button>
        );
      })}
    </fieldset>
  );
}

function useChoice(id: string) {
  const { editor, nameOf } = useEditor();
  const { label, chosen, offered } = editor.parts[id] as ChoicePart;
  const named = (list: Labelled[]) => list.map(([key, words]): Labelled => [key, words || nameOf(key)]);
  return { label, chosen: named(chosen), offered: named(offered) };
}

export function Choice({ id }: { id: string }) {
  const { edit, atFault } = useEditor();
  const { label, chosen, offered } = useChoice(id);
  const [value, words] = chosen[0] ?? [];
  return (
    <select
      class={classes(atFault(id) && "tw-ed-fault")}
      data-part={id}
      aria-label={label}
      value={value}
      onChange={(event) => edit({ do: "choose", part: id, key: event.currentTarget.value })}
    >
      {!offered.some(([key]) => key === value) && (
        <option value={value} disabled>
          {words}
        </option>
      )}
      {options(offered)}
    </select>
  );
}

/** As in a pile, a click on an entry removes it, and the plus adds one. */
export function Choices({ id }: { id: string }) {
  const { edit, atFault } = useEditor();
  const { label, chosen, offered } = useChoice(id);
  const remove = (button: HTMLElement, key: string, index: number) => {
    // The last button is about to go, and the focus would go with it.
    if (index === chosen.length - 1) button.parentElement?.focus({ preventScroll: true });
    edit({ do: "unchoose", part: id, key, index });
  };
  return (
    <div tabIndex={-1} class={classes("tw-ed-small", atFault(id) && "tw-ed-fault")} data-part={id}>
      <div class="tw-note">{label}</div>
      {chosen.map(([key, words], index) => {
        const help = t("Remove {piece} from {place}", { piece: words, place: label });
        return (
          <button
            key={index}
            type="button"
            class="tw-ed-piece tw-ed-entry"
            data-key={key}
            title={help}
            onClick={(event) => remove(event.currentTarget, key, index)}
          >
            <span class="tw-chip tw-ed-plain">{words}</span>
            <SpokenName name={help} />
          </button>
        );
      })}
      <span class="tw-ed-key tw-ed-mark">
        <Icon name="ed-plus" />
        <select
          aria-label={t("Add to {place}", { place: label })}
          disabled={!offered.length}
          value=""
          onChange={({ currentTarget: list }) => {
            edit({ do: "choose", part: id, key: list.value });
            list.value = "";
          }}
        >
          <option value="" hidden />
          {options(offered)}
        </select>
      </span>
    </div>
  );
}
