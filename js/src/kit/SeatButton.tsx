import type { Choice } from "../shell/session";
import { useSession } from "./context";
import { Icon, SeatMark } from "./Icon";
import { botName } from "./levels";
import { t } from "./text";
import { classes } from "./util";

/** Who plays a seat. A click hands it to a bot, or takes it over. */
export function SeatButton({ seat }: { seat: number }) {
  const session = useSession();
  const { players, eyes, bots } = session.view;
  const { name = "", bot = null } = players[seat] ?? {};
  const piece = `seat-button-${seat}`;
  const open = session.chooser?.piece === piece;
  const choices = [...new Set([null, bots[seat] ?? null, ...session.fixed.menu.levels])]
    .filter((level) => level !== bot)
    .map((level): Choice => {
      const hand =
        level === bots[seat] ? t("Hand back to its bot") : t("Hand over: {bot}", { bot: botName(level ?? "") });
      const label = [level ? hand : t("Take over this seat")];
      return { label, intent: { type: "seat", seat, bot: level } };
    });
  const sitter = (
    <>
      <SeatMark seat={seat} />
      <bdi class="tw-name tw-shortened">{name}</bdi>
      {bot && (
        <span
          class={classes("tw-note", name.startsWith(botName(bot)) && "tw-evident")}
          role="img"
          aria-label={t("bot")}
        >
          <Icon name="bot" />
        </span>
      )}
      {!bot && eyes === seat && <span class="tw-note">{t("you")}</span>}
    </>
  );
  if (!session.allows("seats")) return <span class="tw-sitter">{sitter}</span>;
  return (
    <button
      type="button"
      class="tw-sitter"
      data-action="seat"
      title={bot ? t("Played by: {bot}. Click to change that", { bot: botName(bot) }) : t("Hand this seat to a bot")}
      aria-haspopup
      aria-expanded={open}
      onClick={(event) => session.set({ chooser: open ? null : { anchor: event.currentTarget, piece, choices } })}
    >
      {sitter}
    </button>
  );
}
