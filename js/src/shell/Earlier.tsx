/** The menu's list of the games that have been kept. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import type { DamagedGame, KeptGame, KeptGames } from "../protocol/replies.gen";
import { SANDBOXED } from "./saving";

export function Earlier() {
  const session = useSession();
  const [games, setGames] = useState<KeptGames | null>(null);
  const turnTo = (page: number) => session.fetch({ type: "games", page }, ({ data }) => setGames(data as KeptGames));
  useLayoutEffect(() => turnTo(games?.page ?? 0), [session.fixed.lang]);
  if (!games) return null;
  const { rows, page, last_page } = games;
  return (
    <section class="tw-earlier" aria-label={t("Earlier games")}>
      <h3>{t("Earlier games")}</h3>
      {!rows.length && <p class="tw-note">{t("Each game that you play is kept, and listed here.")}</p>}
      <ol>
        {rows.map((game) => (
          <Row key={game.name} game={game} onDeleted={() => turnTo(page)} />
        ))}
      </ol>
      {last_page > 0 && (
        <div class="tw-row">
          {page > 0 && (
            <Control key="newer" action="newer-games" kind="tw-quiet" onClick={() => turnTo(page - 1)}>
              {t("Newer games")}
            </Control>
          )}
          {page < last_page && (
            <Control key="older" action="older-games" kind="tw-quiet tw-end" onClick={() => turnTo(page + 1)}>
              {t("Older games")}
            </Control>
          )}
        </div>
      )}
    </section>
  );
}

function Row({ game, onDeleted }: { game: KeptGame | DamagedGame; onDeleted(): void }) {
  const session = useSession();
  const { name } = game;
  const readable = !("fault" in game);
  const current = readable && game.current;
  const saved = new Date(game.saved * 1000).toLocaleString(session.fixed.lang, WHEN);
  return (
    <li aria-current={current || undefined}>
      {readable ? (
        <p>
          <b>
            {game.title} · {game.stage}
          </b>
          <span class="tw-note">
            {game.players.map((player) => [<bdi>{player}</bdi>, " · "])}
            <bdi>{saved}</bdi>
          </span>
        </p>
      ) : (
        <p>
          <b>{name}</b>
          <span class="tw-note">{game.fault}</span>
        </p>
      )}
      <div class="tw-row">
        {current && <span class="tw-note">{t("On this table")}</span>}
        {readable && !current && (
          <Control action="reopen" onClick={() => session.startGame({ type: "reopen", name })}>
            {t("Reopen")}
          </Control>
        )}
        {session.allows("record") && (
          <Control action="download-game" kind="tw-quiet" onClick={() => session.save({ type: "download-game", name })}>
            {SANDBOXED ? t("Show the record") : t("Download")}
          </Control>
        )}
        {!current && (
          <Control
            action="delete-game"
            kind="tw-quiet"
            onClick={() => session.act({ type: "delete-game", name }, undefined, onDeleted)}
          >
            {t("Delete")}
          </Control>
        )}
      </div>
    </li>
  );
}

const WHEN: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };
