import { Icon, Tinted } from "../kit/Icon";
import { t } from "../kit/text";
import { classes, times } from "../kit/util";
import { useEditor } from "./context";
import { Field } from "./Field";

/** A counter: one less, the number to type over, one more. If `named`, one with no icon shows its label. */
export function Stepper({ id, named }: { id: string; named?: boolean }) {
  const { part, edit, atFault } = useEditor();
  const { label, name = label, value, low, high, icon } = part<"counter">(id);
  const step = (by: number, words: string) => (
    <button
      type="button"
      class="tw-ed-key"
      data-by={by}
      data-repeats
      aria-label={words}
      aria-disabled={(by < 0 ? value <= low : value >= high) || undefined}
      onClick={() => edit({ do: "count", part: id, by })}
    >
      <Icon name={by < 0 ? "ed-minus" : "ed-plus"} />
    </button>
  );
  return (
    <span class={classes("tw-ed-stepper", atFault(id) && "tw-ed-fault")} data-part={id} title={name}>
      {icon ? <Tinted name={icon} /> : named && <span class="tw-note">{label}</span>}
      {step(-1, t("{name}: one less", { name }))}
      <Field
        inputMode="numeric"
        aria-label={name}
        style={{ "--tw-digits": Math.max(String(value).length, high > 9 ? 2 : 1) }}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
        enter={(typed) => edit({ do: "count", part: id, to: /^\s*-?\d+\s*$/.test(typed) ? Number(typed) : typed })}
      />
      {step(1, t("{name}: one more", { name }))}
    </span>
  );
}

/** A counter with few values, where there is no room for a stepper. */
export function Level({ id }: { id: string }) {
  const { part, edit, atFault } = useEditor();
  const { label, name = label, value, low, high } = part<"counter">(id);
  return (
    <select
      class={classes(atFault(id) && "tw-ed-fault")}
      data-part={id}
      title={name}
      aria-label={name}
      value={value}
      onChange={(event) => edit({ do: "count", part: id, to: Number(event.currentTarget.value) })}
    >
      {times(high - low + 1).map((step) => (
        <option value={low + step}>{low + step}</option>
      ))}
    </select>
  );
}
