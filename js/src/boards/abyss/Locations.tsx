/** The foot of the board: the location stack, the face-up tiles, and any tiles being chosen from. */

import { size } from "../../kit/Hand";
import { Icon } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { t } from "../../kit/text";
import { useAbyss } from "./data";
import { LocationFace, locationClass } from "./faces";

export function Locations() {
  const { view, board } = useAbyss();
  const draws = view.prompt.buttons.filter(({ move }) => move.startsWith("draw"));
  const inStack = t("{n} in the stack", { n: size(board.stack) });
  return (
    <Place name="locations" class="tw-sites">
      <div class="tw-locations">
        <Piece
          place="stack"
          class="tw-location tw-stack"
          label={t("Locations, {n} in the stack", { n: size(board.stack) })}
          move="draw 1"
          choices={draws.length > 1 ? draws : []}
        >
          <Icon name="location" />
          <span>
            <b>{t("Locations")}</b>
            <span class="tw-note">{inStack}</span>
          </span>
        </Piece>
        {board.locations.map((name) => (
          <Tile key={name} name={name} verb="claim" />
        ))}
      </div>
      {board.drawn.length > 0 && (
        <Tray place="drawn" title={t("Drawn from the stack")} tiles={board.drawn} verb="claim" />
      )}
      {Array.isArray(board.stack) && <Tray title={t("The stack")} tiles={board.stack} verb="swap" />}
    </Place>
  );
}

function Tray({ place, title, tiles, verb }: { place?: string; title: string; tiles: string[]; verb: string }) {
  return (
    <div class="tw-picker tw-tiles" data-place={place}>
      <h3 class="tw-label">{title}</h3>
      <div class="tw-locations">
        {tiles.map((name) => (
          <Tile key={name} name={name} verb={verb} />
        ))}
      </div>
    </div>
  );
}

export function Tile({ name, verb, brief }: { name: string; verb: string; brief?: boolean }) {
  const { view, board, location, player } = useAbyss();
  const choosing = ["location", "keep", "exchange", "smokers"].includes(board.phase);
  const seat = choosing ? board.turn : view.near;
  const [tile, worth] = [location(name), player(seat).worth[name] ?? 0];
  const who = view.players[seat]?.name ?? "";
  const label = t("{tile}: {formula}. Now worth {worth} to {who}.", {
    tile: tile.title,
    formula: tile.formula,
    worth,
    who,
  });
  return (
    <Piece
      place={`location-${name}`}
      class={locationClass(tile)}
      label={label}
      tooltip={label}
      move={`${verb} ${name}`}
      inPlay={choosing}
    >
      <LocationFace name={name} worth={worth} brief={brief} />
    </Piece>
  );
}
