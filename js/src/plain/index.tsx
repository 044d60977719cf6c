/** The board of a game that has none of its own, drawn from its layout. */
import "./plain.css";
import type { Board } from "../kit/board";
import { Curtain } from "../kit/Curtain";
import { useSession } from "../kit/context";
import { MatFrame } from "../kit/MatFrame";
import { Region } from "../kit/Region";
import type { GridData } from "../protocol/plugins.gen";
import { usePlainBoard } from "./data";
import { CardFace, Pieces, Playable } from "./pieces";

function Felt() {
  const { parts } = usePlainBoard();
  if (!parts.length) return null;
  return (
    <div class="tw-board tw-pl-board">
      {parts.map((part) => (
        <Region key={part.place} place={part.place} class={`tw-pl-${part.kind}`}>
          <h3 class="tw-label">
            <bdi>{part.label}</bdi>
          </h3>
          {part.kind === "row" ? <Pieces pieces={part.pieces} /> : <Cells cells={part.cells} />}
        </Region>
      ))}
    </div>
  );
}

/** It is never mirrored: a1 stays at the bottom left. */
function Cells({ cells }: Pick<GridData, "cells">) {
  const columns = cells[0] ?? [];
  return (
    <div class="tw-pl-cells" dir="ltr" style={{ "--tw-columns": columns.length }}>
      {cells.map((row, down) => [
        <i key={down} aria-hidden="true">
          {cells.length - down}
        </i>,
        ...row.map((cell) => (
          <Playable key={cell.place} item={cell} label={`${cell.name} ${cell.sign}`.trim()} class="tw-pl-cell">
            <span>{cell.sign}</span>
          </Playable>
        )),
      ])}
      <i />
      {columns.map(({ name }) => (
        <i key={name} aria-hidden="true">
          {name[0]}
        </i>
      ))}
    </div>
  );
}

function Mat({ seat, near }: { seat: number; near: boolean }) {
  const { curtain } = useSession().view;
  return (
    <MatFrame seat={seat} near={near} counts={null}>
      {near && curtain && <Curtain />}
      <div class="tw-pl-rows">
        {usePlainBoard().mats[seat]?.map(({ label, place, pieces, to_play }) => (
          <div key={place} data-place={place} class={near && to_play ? "tw-pl-hand" : "tw-pl-kept"}>
            <bdi class="tw-note">{label}</bdi>
            <Pieces pieces={pieces} />
          </div>
        ))}
      </div>
    </MatFrame>
  );
}

export default { emblem: "cards", icons: "", Board: Felt, Mat, Card: CardFace, flights: () => [] } satisfies Board;
