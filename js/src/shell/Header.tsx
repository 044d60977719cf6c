import type { ComponentChildren } from "preact";
import { HeaderTools } from "../editor/Tools";
import { useSession } from "../kit/context";
import { Icon, SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import type { Viewpoint } from "../protocol/views.gen";
import { CourseTools } from "../teaching/Shelf";
import { Language } from "./Settings";

export function Header({ emblem }: { emblem: string }) {
  const session = useSession();
  const { view, fixed, sheet } = session;
  const editing = view.editor
    ? t("Leave the editor, and drop the changes")
    : t("Edit this position. The editor shows all cards");
  const settings = view.replay ? t("Speed of bots and replays") : t("Language and settings");
  const menu = session.allows("menu") ? t("New game, language and settings") : settings;
  const enlarging = session.screen?.full ? t("Leave full screen") : t("Full screen");
  return (
    <header class={classes("tw-header", view.players.length > 3 && "tw-terse")}>
      <Icon name={emblem} />
      <span class="tw-title">
        <bdi class="tw-shortened">{view.lesson?.title || fixed.title}</bdi>
        <span class="tw-note tw-shortened">
          {view.reading ? t("Rules") : view.lesson?.title ? `${fixed.title} · ${view.stage}` : view.stage}
        </span>
      </span>
      {fixed.variant.length > 0 && !view.reading && !view.editor && (
        <button
          type="button"
          class="tw-button tw-quiet"
          data-action="variant"
          title={t("What differs from the usual game")}
          aria-label={t("What differs from the usual game")}
          aria-expanded={sheet === "variant"}
          onClick={() => session.set({ sheet: sheet === "variant" ? null : "variant", notice: null })}
        >
          <Icon name="branch" />
          {!session.phone && fixed.variant.length}
        </button>
      )}
      {view.reading ? (
        <Language />
      ) : view.lesson ? (
        <CourseTools lesson={view.lesson} />
      ) : view.editor ? (
        <HeaderTools />
      ) : (
        !session.phone && <Viewpoints />
      )}
      {session.allows("editor") && (
        <button
          type="button"
          class="tw-button tw-quiet"
          data-action="edit"
          title={editing}
          aria-label={editing}
          aria-pressed={Boolean(view.editor)}
          onClick={() =>
            session.act({ type: "edit", do: view.editor ? "cancel" : "open" }, undefined, () =>
              session.set({ sheet: null }),
            )
          }
        >
          <Icon name="edit" />
        </button>
      )}
      <button
        type="button"
        class="tw-button tw-quiet"
        data-action="fullscreen"
        title={enlarging}
        aria-label={enlarging}
        onClick={() => session.screen?.toggle()}
      >
        <Icon name={session.screen?.full ? "shrink" : "enlarge"} />
      </button>
      {!view.editor && !view.reading && (
        <button
          type="button"
          class="tw-button tw-quiet"
          data-action="menu"
          title={menu}
          aria-label={menu}
          aria-expanded={sheet === "menu"}
          onClick={() => session.set({ sheet: sheet === "menu" ? null : "menu", notice: null })}
        >
          <Icon name="menu" />
        </button>
      )}
    </header>
  );
}

export function Viewpoints() {
  const session = useSession();
  const { view } = session;
  if (!session.allows("viewpoint") && !session.allows("all")) return null;
  const shared = view.players.filter((player) => !player.bot).length > 1 || view.viewpoint === "turn";
  return (
    <fieldset class="tw-switch" aria-label={t("Viewpoint")}>
      {shared && (
        <Eyes viewpoint="turn" name={t("In turn")} help={t("Show the hand of whoever is to move, behind a curtain")}>
          <Icon name="forward" class="tw-mirror" />
        </Eyes>
      )}
      {view.players.map(({ name }, seat) => (
        <Eyes key={seat} viewpoint={seat} name={name} help={t("See the table as {name} does", { name })}>
          <SeatMark seat={seat} />
        </Eyes>
      ))}
      <Eyes viewpoint="spectator" name={t("Spectator")} help={t("Spectator: no hidden card shows")}>
        <Icon name="eye" />
      </Eyes>
      {session.allows("all") && (
        <Eyes viewpoint="all" name={t("All cards")} help={t("All cards: every hand shows")}>
          <Icon name="cards" />
        </Eyes>
      )}
    </fieldset>
  );
}

function Eyes(props: { viewpoint: Viewpoint; name: string; help: string; children: ComponentChildren }) {
  const session = useSession();
  const { viewpoint } = props;
  return (
    <button
      type="button"
      data-viewpoint={viewpoint}
      title={props.help}
      aria-label={props.name}
      aria-pressed={session.view.viewpoint === viewpoint}
      onClick={() => session.act({ type: "viewpoint", viewpoint })}
    >
      {props.children}
      <bdi class="tw-shortened">{props.name}</bdi>
    </button>
  );
}
