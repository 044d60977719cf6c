/** In an exported lesson: asks for the learner's name, and gives the file for their teacher. */
import { useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { t } from "../kit/text";

export function HandIn() {
  const session = useSession();
  const [name, setName] = useState("");
  const make = (event: Event) => {
    event.preventDefault();
    session.set({ sheet: null });
    session.save({ type: "hand-in", name });
  };
  return (
    <form class="tw-sheet tw-menu tw-hand-in">
      <div>
        <h3>{t("Hand in")}</h3>
        <p>{t("This makes a small file with your name, moves and answers, for your teacher.")}</p>
        <label>
          {t("Your name")}
          <input
            name="learner"
            dir="auto"
            maxLength={session.fixed.menu.longest_name}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
      </div>
      <footer>
        <Control action="close" kind="tw-end" onClick={() => session.set({ sheet: null })}>
          {t("Cancel")}
        </Control>
        <button type="submit" class="tw-button tw-primary" data-action="confirm" disabled={!name.trim()} onClick={make}>
          {t("Make the file")}
        </button>
      </footer>
    </form>
  );
}
