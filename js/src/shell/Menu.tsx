/** The settings, and where the table offers them, a new game and the earlier ones. */
import { useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { SeatMark } from "../kit/Icon";
import { botName } from "../kit/levels";
import { isolated, t } from "../kit/text";
import { times } from "../kit/util";
import type { Seated } from "../protocol/views.gen";
import { Afresh } from "../teaching/Shelf";
import { AsCell } from "./AsCell";
import { Earlier } from "./Earlier";
import { KeyHelp, Segments, Settings } from "./Settings";
import { AskToTakeBack } from "./TakeBack";

export function Menu() {
  const session = useSession();
  if (session.allows("menu")) return <NewGame />;
  return (
    <div class="tw-sheet tw-menu">
      <Settings />
      {!session.view.replay && <KeyHelp />}
      <footer>
        {session.allows("record") && !session.file && <AsCell />}
        {session.view.lesson && <Afresh />}
        <AskToTakeBack />
        <Control action="close" kind="tw-primary tw-end" onClick={() => session.set({ sheet: null })}>
          {t("Back to this game")}
        </Control>
      </footer>
    </div>
  );
}

function NewGame() {
  const session = useSession();
  const { view, fixed } = session;
  const { seat_counts, levels, longest_name } = fixed.menu;
  const [count, setCount] = useState(view.players.length);
  const [seats, setSeats] = useState(() =>
    times(Math.max(...seat_counts)).map((seat): Seated => {
      const [bot = levels[0] ?? null] = view.bots.slice(seat);
      return { name: bot || view.players[seat]?.unnamed ? "" : (view.players[seat]?.name ?? ""), bot };
    }),
  );
  const [options, setOptions] = useState(view.options);
  const [seed, setSeed] = useState("");
  const [lots, setLots] = useState(true);
  const [following, setFollowing] = useState(Boolean(view.transcript));
  const [chosen, setChosen] = useState(view.transcript ? view.near : 0);
  const me = Math.min(chosen, count - 1);
  const change = (seat: number, changes: Partial<Seated>) =>
    setSeats((old) => old.map((player, index) => (index === seat ? { ...player, ...changes } : player)));
  const listed = fixed.menu.options.filter(({ choices }) => choices.length);
  const typed = fixed.menu.options.filter(({ choices }) => !choices.length);
  const setOption = (event: Event) => {
    const { name, value } = event.currentTarget as HTMLInputElement;
    setOptions((old) => ({ ...old, [name]: value }));
  };
  // On the button's click, which Enter in a field makes too, since a sandbox lets no form submit.
  const deal = (event: Event) => {
    event.preventDefault();
    const filled = Object.fromEntries(Object.entries(options).filter(([, value]) => value.trim()));
    const players = seats.slice(0, count);
    session.startGame(
      following
        ? { type: "transcribe", names: players.map(({ name }) => name), me, options: filled }
        : { type: "new", players, options: filled, seed, lots },
    );
  };

  return (
    <form class="tw-sheet tw-menu">
      <Settings />
      <div>
        <div class="tw-row tw-kinds">
          <h3>{following ? t("New score sheet") : t("New game")}</h3>
          <Control action="sheet" kind="tw-end" onClick={() => setFollowing(!following)}>
            {following ? t("Play here instead") : t("Follow a real game")}
          </Control>
        </div>
        <Segments
          label={t("Players")}
          choices={seat_counts.map((n) => [n, String(n)])}
          chosen={count}
          onChoose={setCount}
        />
        {seats.slice(0, count).map(({ name, bot }, seat) => (
          <div key={seat} class="tw-row">
            <SeatMark seat={seat} />
            {!following && (
              <select
                aria-label={t("Who plays as player {n}", { n: seat + 1 })}
                value={bot ?? ""}
                onChange={(event) => change(seat, { bot: event.currentTarget.value || null })}
              >
                <option value="">{t("Person")}</option>
                {levels.map((level) => (
                  <option value={level}>{botName(level)}</option>
                ))}
                {view.bots[seat] === "function" && <option value="function">{botName("function")}</option>}
              </select>
            )}
            {(following || !bot) && (
              <input
                aria-label={t("Name of player {n}", { n: seat + 1 })}
                placeholder={t("Player {n}", { n: seat + 1 })}
                maxLength={longest_name}
                value={name}
                onInput={(event) => change(seat, { name: event.currentTarget.value })}
              />
            )}
            {following && (
              <label class="tw-row">
                <input type="radio" name="me" checked={seat === me} onChange={() => setChosen(seat)} />
                {t("My seat")}
              </label>
            )}
          </div>
        ))}
        {following ? (
          <p class="tw-note">{t("Give the players in their order of play, from the one who starts.")}</p>
        ) : (
          <label class="tw-row">
            <input type="checkbox" checked={lots} onChange={(event) => setLots(event.currentTarget.checked)} />
            {t("Draw lots for seats")}
          </label>
        )}
      </div>
      <div>
        <h3>{following ? t("Rules") : t("Rules and deal")}</h3>
        {listed.map(({ name, label, choices, defaults }) => (
          <label key={name}>
            {label}
            <select name={name} value={options[name] ?? defaults[count]} onChange={setOption}>
              {choices.map((choice) => (
                <option value={choice.value}>{`${choice.label} (${isolated(choice.value)})`}</option>
              ))}
            </select>
          </label>
        ))}
        {!following && (
          <label>
            {t("Seed: the same number deals the same cards")}
            <input
              name="seed"
              inputMode="numeric"
              placeholder={t("Empty for a fresh deal")}
              value={seed}
              onInput={(event) => setSeed(event.currentTarget.value)}
            />
          </label>
        )}
      </div>
      {typed.length > 0 && (
        <details class="tw-numbers" open={typed.some(({ name }) => name in view.options)}>
          <summary>{t("Change the numbers")}</summary>
          <div>
            {typed.map(({ name, label, defaults }) => (
              <label key={name}>
                {label}
                <input name={name} placeholder={defaults[count]} value={options[name] ?? ""} onInput={setOption} />
              </label>
            ))}
          </div>
        </details>
      )}
      <KeyHelp />
      <footer>
        {session.allows("record") && !session.file && <AsCell />}
        <span class="tw-row tw-end">
          <button type="button" class="tw-button" data-action="close" onClick={() => session.set({ sheet: null })}>
            {t("Back to this game")}
          </button>
          <button type="submit" class="tw-button tw-primary" data-action="deal" onClick={deal}>
            {following
              ? t("Start the score sheet")
              : !view.winners && view.last_ply > 0
                ? t("Leave it and deal anew")
                : t("Deal a new game")}
          </button>
        </span>
      </footer>
      <Earlier />
    </form>
  );
}
