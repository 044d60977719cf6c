/** How a variant differs from the usual game. */
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { t } from "../kit/text";

export function Differences() {
  const session = useSession();
  return (
    <div class="tw-sheet" data-sheet="variant">
      <h3>
        <bdi>{session.fixed.title}</bdi>
      </h3>
      <DifferenceList />
      <Control action="close" kind="tw-primary" onClick={() => session.set({ sheet: null })}>
        {t("Back to this game")}
      </Control>
    </div>
  );
}

export function DifferenceList() {
  return (
    <ul class="tw-differences">
      {useSession().fixed.variant.map((difference) => (
        <li>{difference}</li>
      ))}
    </ul>
  );
}
