/** Karnag in the position editor. */
import "./editor.css";
import type { EditorArt, FaceProps } from "../../editor/art";
import { useEditor } from "../../editor/context";
import { Brushes, Cells } from "../../editor/Map";
import { Order } from "../../editor/Order";
import { Pile } from "../../editor/Pile";
import { Level } from "../../editor/Stepper";
import { UNKNOWN, Unknown } from "../../kit/FaceDown";
import { Icon, SeatMark } from "../../kit/Icon";
import { meaning, t } from "../../kit/text";
import { MapFrame } from "./Clearing";
import { useKarnag } from "./data";
import { Beast, CreatureIcon, CubeFace, cardIcon, Landmark, Owned, trackIcon } from "./figures";
import { allCells } from "./grid";
import { Arrows, Lines } from "./Lines";
import type { Half } from "./schema.gen";

function Face({ piece, small, at, state }: FaceProps) {
  const { creatures, cards } = useKarnag().components;
  const name = useEditor().nameOf(piece);
  const [, what, seat] = /^(druid|gem|menhir|cube|seat)-(\d)$/.exec(piece) ?? [];
  if (piece === UNKNOWN) return <Unknown class="tw-chip" label={name} />;
  if (what === "cube") return <Cube seat={Number(seat)} at={at} />;
  if (what === "seat") return <SeatMark seat={Number(seat)} />;
  if (what) return <Owned what={what} seat={Number(seat)} />;
  if (piece === "wall" || piece === "swamp") return <Landmark what={piece} />;
  if (piece in creatures) {
    if (!small) return <Beast kind={piece} heading={state?.heading as string | undefined} />;
    return (
      <span class={`tw-chip tw-k-caught tw-${piece}`}>
        <CreatureIcon kind={piece} />
      </span>
    );
  }
  const card = cards[piece];
  return (
    <span class="tw-chip tw-k-slip">
      {card && <Icon name={cardIcon(card.does)} />}
      {name}
    </span>
  );
}

/** On a tile, a cube shows its place in the order of resolution. */
function Cube({ seat, at }: { seat: number; at: FaceProps["at"] }) {
  const { view, board, half } = useKarnag();
  const queue = view.board && at ? board.queue : [];
  const number = queue.flatMap(([, on], n) => (cubesOn(half(on)) === at?.part ? [n + 1] : []))[at?.index ?? 0];
  const state = number && board.resolving && number === board.resolved ? "tw-k-now" : "";
  return <CubeFace seat={seat} number={number} class={number && number < board.resolved ? "tw-k-done" : state} />;
}

function cubesOn({ tile, level }: Half): string {
  return `cubes.${tile.toLowerCase()}.${level}`;
}

function Clearing() {
  const { view, components } = useKarnag();
  const { size } = components;
  return (
    <MapFrame size={size}>
      {/* Rays and routes are worked out only for a position that is possible. */}
      {view.board ? <Lines /> : <i class="tw-k-layer" />}
      <span class="tw-k-gateway">
        <Landmark what="gate" />
      </span>
      <Cells id="map" cells={allCells(size)} columns={size} class="tw-k-cell" />
      {Boolean(view.board) && <Arrows />}
    </MapFrame>
  );
}

function Pieces() {
  const { view } = useKarnag();
  return (
    <section class="tw-k-brushes" data-seats={view.players.length}>
      <h3 class="tw-label">
        {t("Pieces")}
        <span class="tw-note">{t("druids off the path are in the council")}</span>
      </h3>
      <Brushes id="map" />
    </section>
  );
}

function Tiles() {
  const { halves } = useKarnag().components;
  const draw = (tile: string) => (
    <>
      <span class="tw-note">{tile}</span>
      {halves.map(
        (half) =>
          half.tile === tile && (
            <div key={half.level} class="tw-k-ed-half" data-level={half.level} title={half.text}>
              <Pile
                id={cubesOn(half)}
                small
                heading={
                  <>
                    <Icon name={`action-${half.action}`} />
                    <span class="tw-shortened">{half.title}</span>
                  </>
                }
              />
            </div>
          ),
      )}
    </>
  );
  return (
    <>
      <div class="tw-label">
        {t("Actions")}
        <span class="tw-note tw-shortened">{t("Turn order")}</span>
        <Order id="order" />
      </div>
      <Order id="tiles" draw={draw} />
    </>
  );
}

function Tracks() {
  const { view, components } = useKarnag();
  return (
    <section class="tw-k-ed-levels" style={{ "--tw-k-seats": view.players.length }}>
      <h3 class="tw-label">{meaning("tab", "Knowledge")}</h3>
      {view.players.map((_, seat) => (
        <SeatMark key={seat} seat={seat} />
      ))}
      {components.tracks.map(({ name, title, text }) => (
        <>
          <span class="tw-row" title={`${title}\n${text}`}>
            <Icon name={trackIcon(name)} />
            <span class="tw-shortened">{title}</span>
          </span>
          {view.players.map((_, seat) => (
            <Level key={seat} id={`players[${seat}].tracks.${name}`} />
          ))}
        </>
      ))}
    </section>
  );
}

export const editor: EditorArt = {
  Face,
  scene: "scene-forest",
  regions: () => [
    { id: "map", name: t("Map"), icon: "gate", parts: /^map/, View: Clearing, Palette: Pieces },
    { id: "tiles", name: t("Actions"), icon: "action-move", parts: /^(tiles|order|cubes)/, View: Tiles },
    {
      id: "tracks",
      name: meaning("tab", "Knowledge"),
      icon: "action-study",
      parts: /tracks/,
      View: Tracks,
      beside: true,
    },
  ],
};
