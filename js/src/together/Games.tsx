/** Dealing the class into games, and the list of those. */
import { useState } from "preact/hooks";
import { plural, t } from "../kit/text";
import type { ClassState } from "../protocol/server.gen";
import { type PanelProps, Presence, Twice, WhoPlays } from "./parts";

export function Games(props: { course: ClassState; levels: string[]; command: PanelProps["command"] }) {
  const { course, levels, command } = props;
  const [picked, setPicked] = useState({ id: "", seats: 0 });
  const choice = course.choices.find(({ id }) => id === picked.id) ?? course.choices[0];
  const seats = choice?.seats.includes(picked.seats) ? picked.seats : (choice?.seats[0] ?? 2);
  return (
    <>
      <div class="tw-panel-bar">
        <select
          name="game"
          aria-label={t("Games")}
          value={choice?.id}
          onChange={({ currentTarget }) => setPicked({ seats, id: currentTarget.value })}
        >
          {course.choices.map(({ id, title }) => (
            <option value={id}>{title}</option>
          ))}
        </select>
        <select
          name="seats"
          aria-label={t("Players")}
          value={seats}
          onChange={({ currentTarget }) => setPicked({ ...picked, seats: Number(currentTarget.value) })}
        >
          {choice?.seats.map((n) => (
            <option value={n}>{plural("{n} player", "{n} players", n)}</option>
          ))}
        </select>
        <Twice
          action="deal"
          question={t("Seat everyone who is connected and has no game?")}
          onSure={() => command({ do: "deal", game: choice?.id, seats })}
        >
          {t("Deal the class into games")}
        </Twice>
      </div>
      <ol class="tw-panel-scroll tw-game-list">
        {course.games.map(({ id, title, players, state, over }) => (
          <li key={id} data-over={over}>
            <button
              type="button"
              data-action="watch"
              aria-pressed={id === course.watched}
              onClick={() => command({ do: "show", game: id === course.watched ? null : id })}
            >
              {t("Watch")}
            </button>
            {players.map(({ name, bot, connected, learner }, seat) => (
              <span>
                {!bot && <Presence connected={connected} />} <bdi>{name}</bdi>{" "}
                {(learner || !bot) && !over && (bot || !connected || id === course.watched) && (
                  <WhoPlays
                    name={name}
                    bot={bot}
                    levels={levels}
                    onChoose={(level) => command({ do: "bot", game: id, seat, level })}
                  />
                )}
              </span>
            ))}
            <small class="tw-panel-end">{`${title}. ${state}`}</small>
          </li>
        ))}
      </ol>
    </>
  );
}
