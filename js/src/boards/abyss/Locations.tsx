/** The location stack, the face-up tiles, and any tiles being chosen from. */
import { FaceDown, keyOf, UNKNOWN } from "../../kit/FaceDown";
import { size } from "../../kit/Hand";
import { Icon } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { t } from "../../kit/text";
import { Card } from "./Card";
import { faceDown, useAbyss } from "./data";
import { LocationFace, locationClass } from "./faces";
import { CHOOSING, type Form, roomForTiles, tiling } from "./tiling";

export function Locations() {
  const { view, board, phone, namings } = useAbyss();
  const { form, columns } = tiling(view, phone);
  const atTheEnd = !columns && roomForTiles(view) === "end";
  const draws = view.prompt.buttons.filter(({ move }) => move.startsWith("draw"));
  const tiles = (names: string[], verb: string) =>
    names.map((name, index) =>
      name === UNKNOWN ? (
        <FaceDown
          key={keyOf(names, index)}
          place={`${names === board.locations ? "location" : "offered"}-${keyOf(names, index)}`}
          class={`tw-location tw-${form}`}
          label={faceDown("location")}
          choices={names === board.locations && board.phase === "keep" ? [] : namings(verb, names)}
          inPlay={CHOOSING.includes(board.phase)}
          rule="A40"
        />
      ) : (
        <Tile key={name} name={name} verb={verb} form={form} />
      ),
    );
  const tray = (title: string, names: string[], verb: string, place?: string) => (
    <div class="tw-picker tw-locations" data-place={place} style={{ "--tw-tiles": names.length }}>
      <h3 class="tw-label">{title}</h3>
      {tiles(names, verb)}
    </div>
  );
  return (
    <Place
      name="locations"
      class={`tw-sites ${columns ? `tw-spread tw-columns-${columns}` : atTheEnd ? "tw-in-a-row tw-at-the-end" : "tw-in-a-row"}`}
    >
      <div class="tw-locations" style={{ "--tw-tiles": board.locations.length }}>
        {!atTheEnd && (
          <Piece
            place="stack"
            class="tw-location tw-stack"
            label={t("Locations, {n} in the stack", { n: size(board.stack) })}
            move="draw 1"
            choices={draws.length > 1 ? draws : []}
          >
            <Icon name="location" />
            <b>{t("Locations")}</b>
            <span class="tw-note">{t("{n} in the stack", { n: size(board.stack) })}</span>
          </Piece>
        )}
        {tiles(board.locations, "claim")}
      </div>
      {board.drawn.length > 0 && tray(t("Drawn from the stack"), board.drawn, "claim", "drawn")}
      {Array.isArray(board.stack) && tray(t("The stack"), board.stack, "swap")}
    </Place>
  );
}

function Tile({ name, verb, form }: { name: string; verb: string; form: Form }) {
  const { view, board, location, player } = useAbyss();
  const choosing = CHOOSING.includes(board.phase);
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
      class={`${locationClass(tile)} tw-${form}`}
      label={label}
      tooltip={label}
      move={`${verb} ${name}`}
      inPlay={choosing}
      large={form === "roomy" ? undefined : () => <Card id={name} worth={worth} />}
    >
      <LocationFace name={name} worth={worth} />
    </Piece>
  );
}
