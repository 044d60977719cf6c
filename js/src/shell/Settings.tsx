/** What a person may change on any table, whatever its controls. */
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";

export function Settings() {
  const session = useSession();
  const paces = { slow: t("Slow"), normal: t("Normal"), fast: t("Fast") };
  return (
    <div class="tw-settings">
      {!session.view.replay && <Language />}
      <Segments
        label={t("Speed of bots and replays")}
        choices={(["slow", "normal", "fast"] as const).map((pace) => [pace, paces[pace]])}
        chosen={session.pace}
        onChoose={(pace) => session.set({ pace })}
      />
    </div>
  );
}

export function Language() {
  const session = useSession();
  const { lang, languages } = session.fixed;
  return (
    <label class="tw-row tw-language">
      <Icon name="language" />
      <select
        name="lang"
        aria-label={t("Language")}
        value={lang}
        onChange={(event) => session.act({ type: "lang", lang: event.currentTarget.value })}
      >
        {languages.map(([code, name]) => (
          <option value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function KeyHelp() {
  const keys = [
    ["↓ ↑", t("Go to the next or the previous move that can be played")],
    ["Enter", t("Play it")],
    ["Esc", t("Drop an unfinished move")],
    ["← →", t("Step through the game")],
    ["/", t("Type a move")],
    ["?", t("Read the rule for the piece in focus")],
  ];
  return (
    <details class="tw-numbers tw-keys">
      <summary>{t("Keyboard")}</summary>
      <div>
        {keys.map(([key, words]) => (
          <p>
            <kbd dir="ltr">{key}</kbd> {words}
          </p>
        ))}
      </div>
    </details>
  );
}

export function Segments<T>(props: { label: string; choices: [T, string][]; chosen: T; onChoose: (value: T) => void }) {
  return (
    <div class="tw-row">
      {props.label}
      <fieldset class="tw-switch" aria-label={props.label}>
        {props.choices.map(([value, words]) => (
          <button type="button" aria-pressed={value === props.chosen} onClick={() => props.onChoose(value)}>
            {words}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
