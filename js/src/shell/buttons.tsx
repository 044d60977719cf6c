/** Buttons that both a table's prompt and a lesson's verdict have. */
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";

export function Resume() {
  const session = useSession();
  const { offer, elsewhere } = session.view;
  if (elsewhere) {
    return (
      <Control action="switch" kind="tw-offer" onClick={() => session.startGame({ type: "switch" })}>
        {elsewhere}
      </Control>
    );
  }
  if (!offer) return null;
  return (
    <Control action="resume" kind="tw-offer" onClick={() => session.startGame({ type: "resume" })}>
      <Icon name="play" class="tw-mirror" />
      {offer}
    </Control>
  );
}

export function AfterTheGame() {
  const session = useSession();
  const showing = session.sheet === null;
  return (
    <>
      <Control action="result" onClick={() => session.set({ sheet: showing ? "none" : null })}>
        {showing ? t("Show the board") : t("Show the score")}
      </Control>
      {session.allows("review") && (
        <Control action="review" onClick={() => session.review()}>
          {t("Review")}
        </Control>
      )}
    </>
  );
}
