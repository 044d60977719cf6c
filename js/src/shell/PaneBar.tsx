/** A phone's last row: one tap to each region, the players and the tabs. */
import type { Arrangement } from "../kit/board";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import { isPlanned, type Pane, type Shown } from "./panes";

/** A laptop has such a button only for a region that is marked, and that its plan leaves out. */
export function MarkedRegions() {
  const session = useSession();
  const { board, view, pane, pointing } = session;
  const { regions, needs, plan } = board.arrange(view);
  const away = regions.filter(({ id }) => pointing.has(id) && !isPlanned(id, plan) && !needs.includes(id));
  return (
    <>
      {away.map(({ id, icon, name }) => {
        const open = typeof pane === "object" && pane?.region === id;
        return (
          <button
            key={id}
            type="button"
            class="tw-button tw-quiet"
            data-pane={id}
            aria-pressed={open}
            onClick={() => session.set({ pane: open ? null : { region: id } })}
          >
            <Icon name={icon} />
            {name}
          </button>
        );
      })}
    </>
  );
}

export function PaneBar({ arranged: { regions, needs }, shown }: { arranged: Arrangement; shown: Shown }) {
  const session = useSession();
  const deciding = session.view.moves.length > 0;
  const button = (pane: Pane, icon: string, name: string, open: boolean, needed: boolean) => {
    const id = typeof pane === "string" ? pane : pane.region;
    return (
      <button
        key={id}
        type="button"
        class={deciding && needed ? "tw-needed" : undefined}
        data-pane={id}
        aria-pressed={open}
        onClick={() => session.set({ pane, sheet: session.view.winners ? "none" : null })}
      >
        <Icon name={icon} />
        {name}
      </button>
    );
  };
  const onMats = needs.includes("rivals") || needs.includes("holdings");
  return (
    <fieldset class="tw-pane-bar" aria-label={t("Parts of the table")}>
      {regions.map((region) =>
        button(
          { region: region.id },
          region.icon,
          region.name,
          shown.regions.includes(region),
          needs.includes(region.id),
        ),
      )}
      {button("players", "players", t("Players"), shown.side === "players", onMats)}
      {button("tabs", "list", session.allows("log") ? t("Log") : t("More"), shown.side === "tabs", false)}
    </fieldset>
  );
}
