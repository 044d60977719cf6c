/** Karnag in the position editor. */
import "./editor.css";
import type { EditorArt, FaceProps } from "../../editor/art";
import { useEditor } from "../../editor/context";
import { Brushes, Cells } from "../../editor/Map";
import { Order } from "../../editor/Order";
import { Pile } from "../../editor/Pile";
import { Stepper } from "../../editor/Stepper";
import { Icon, SeatMark } from "../../kit/Icon";
import { t } from "../../kit/text";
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

function Board() {
  const { view, components } = useKarnag();
  const { size } = components;
  return (
    <div class="tw-board tw-k-forest tw-k-editor">
      <svg class="tw-scene" aria-hidden="true">
        <use href="#tw-scene-forest" />
      </svg>
      {/* Rays and routes are worked out only for a position that is possible. */}
      <MapFrame size={size}>
        {view.board ? <Lines /> : <i class="tw-k-layer" />}
        <span class="tw-k-gateway">
          <Landmark what="gate" />
        </span>
        <Cells id="map" cells={allCells(size)} columns={size} class="tw-k-cell" />
        {Boolean(view.board) && <Arrows />}
      </MapFrame>
      <div class="tw-k-side">
        <section>
          <h3 class="tw-label">
            {t("Pieces")}
            <span class="tw-note">{t("druids off the path are in the council")}</span>
          </h3>
          <Brushes id="map" />
        </section>
        <Tiles />
        <Tracks />
      </div>
    </div>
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
            <div key={half.level} class={`tw-piece tw-k-half tw-k-${half.level}`} title={half.text}>
              <Icon name={`action-${half.action}`} />
              <Pile id={cubesOn(half)} small heading={half.title} />
            </div>
          ),
      )}
    </>
  );
  return (
    <section>
      <div class="tw-label">
        {t("Actions")}
        <span class="tw-note tw-end">{t("Turn order")}</span>
        <Order id="order" />
      </div>
      <Order id="tiles" draw={draw} />
    </section>
  );
}

function Tracks() {
  const { view, components } = useKarnag();
  return (
    <section class="tw-k-levels" style={{ "--tw-k-seats": view.players.length }}>
      <h3 class="tw-label">{t("Knowledge")}</h3>
      {view.players.map((_, seat) => (
        <SeatMark key={seat} seat={seat} />
      ))}
      {components.tracks.map(({ name, title, text }) => (
        <div key={name} class="tw-k-track">
          <span class="tw-k-subject" title={text}>
            <Icon name={trackIcon(name)} />
            <b>{title}</b>
          </span>
          {view.players.map((_, seat) => (
            <Stepper key={seat} id={`players[${seat}].tracks.${name}`} />
          ))}
        </div>
      ))}
    </section>
  );
}

export const editor: EditorArt = { Face, Board };
