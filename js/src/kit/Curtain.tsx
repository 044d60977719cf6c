import { useSession } from "./context";
import { Icon } from "./Icon";
import { t } from "./text";

/** Hangs where a hand would be, until its owner is the one looking. */
export function Curtain() {
  const session = useSession();
  const name = session.view.players[session.view.near]?.name ?? "";
  return (
    <button type="button" class="tw-curtain" onClick={() => session.act({ type: "reveal" })}>
      <span class="tw-curtain-sign">
        <Icon name="eye" />
        <span class="tw-clamped">{t("Only {name} should look. Click to lift the curtain.", { name })}</span>
      </span>
    </button>
  );
}
