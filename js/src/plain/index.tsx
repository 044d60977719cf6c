/** The board of a game that has none of its own, drawn from its layout. */
import "./plain.css";
import type { Arrangement, Board, MatForm } from "../kit/board";
import { Curtain } from "../kit/Curtain";
import { useSession } from "../kit/context";
import { MatFrame } from "../kit/MatFrame";
import { Place } from "../kit/Place";
import { t } from "../kit/text";
import type { BoardData, GridData } from "../protocol/plugins.gen";
import type { View } from "../protocol/views.gen";
import { usePlainBoard } from "./data";
import { CardFace, Pieces, Playable } from "./pieces";

function Felt() {
  const { parts } = usePlainBoard();
  return (
    <div class="tw-pl-parts tw-scrolls">
      {parts.map((part) => (
        <Place key={part.place} name={part.place} class={`tw-pl-${part.kind}`}>
          <h3 class="tw-label">
            <bdi>{part.label}</bdi>
          </h3>
          {part.kind === "row" ? <Pieces pieces={part.pieces} /> : <Cells cells={part.cells} />}
        </Place>
      ))}
    </div>
  );
}

/** It is never mirrored: a1 stays at the bottom left. */
function Cells({ cells }: Pick<GridData, "cells">) {
  const columns = cells[0] ?? [];
  return (
    <div class="tw-pl-cells" dir="ltr" style={{ "--tw-columns": columns.length, "--tw-rows": cells.length }}>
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

function Mat({ seat, form }: { seat: number; form: MatForm }) {
  const near = form === "near";
  const { curtain } = useSession().view;
  return (
    <MatFrame seat={seat} form={form} counts={null}>
      <div class="tw-pl-rows tw-scrolls">
        {near && curtain && <Curtain />}
        {usePlainBoard().mats[seat]?.map(({ label, place, pieces, to_play }) => (
          <div key={place} data-place={place} class={near && to_play && !curtain ? "tw-pl-hand" : "tw-pl-kept"}>
            <bdi class="tw-note">{label}</bdi>
            <Pieces pieces={pieces} />
          </div>
        ))}
      </div>
    </MatFrame>
  );
}

/** Nothing is known of the parts' sizes, so they share one region, which scrolls if it must. */
function arrange(view: View): Arrangement {
  const { parts, mats } = view.board as BoardData;
  const regions = parts.length ? [{ id: "board", name: t("Board"), icon: "cards", height: 12, View: Felt }] : [];
  const hand = mats.flat().some((row) => row.to_play) ? "13em" : "auto";
  return {
    regions,
    needs: ["board"],
    plan: `${parts.length ? `"board" minmax(50%, 1fr) "mat" ${hand}` : '"mat" 1fr'} / 1fr`,
  };
}

export default {
  emblem: "cards",
  icons: "",
  class: "tw-pl-board",
  arrange,
  Mat,
  Card: CardFace,
  flights: () => [],
} satisfies Board;
