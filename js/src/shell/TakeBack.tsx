/** Asking the other people of a hosted game for a move back, and answering them. */
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import type { TakeBackView } from "../protocol/views.gen";

export function AskToTakeBack() {
  const session = useSession();
  const { take_back } = session.view;
  if (!take_back?.possible || take_back.asker !== null) return null;
  const ask = () => {
    session.set({ sheet: null });
    session.act({ type: "take-back", do: "ask", request: take_back.request });
  };
  return (
    <Control action="take-back" onClick={ask}>
      {t("Ask to take back my move")}
    </Control>
  );
}

/** In the guide's place. */
export function TakeBackRequest({ asked: { asker, agreed, request } }: { asked: TakeBackView }) {
  const session = useSession();
  const name = session.view.players[asker ?? 0]?.name ?? "";
  const answer = (how: "agree" | "refuse") => () => session.act({ type: "take-back", do: how, request });
  return (
    <div class="tw-guide tw-info tw-question" role="alert">
      <p>
        {agreed
          ? t("Waiting for everyone to agree to the take-back.")
          : t("{name} asks to take back a move.", { name })}
      </p>
      <div class="tw-stepping">
        <Control action="decline" onClick={answer("refuse")}>
          {agreed ? t("Cancel") : t("Refuse")}
        </Control>
        {!agreed && (
          <Control action="confirm" kind="tw-primary" onClick={answer("agree")}>
            {t("Agree")}
          </Control>
        )}
      </div>
    </div>
  );
}
