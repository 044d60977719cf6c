/** Five Phases in the position editor. */
import "./editor.css";
import type { EditorArt, FaceProps } from "../../editor/art";
import { Pile } from "../../editor/Pile";
import { Icon, Tinted } from "../../kit/Icon";
import { usePhases } from "./data";
import { Printed } from "./faces";

function Face({ piece, small, at }: FaceProps) {
  const { card: lookUp, row } = usePhases();
  const card = lookUp(piece);
  const noble = row(card.row).kind === "lord";
  if (small) {
    // As on a mat in play, a card that has been played shows only what it scores.
    const played = /\.(allies|locations)$/.test(at?.part ?? "");
    return (
      <span class={`tw-chip tw-ph-${noble ? "lord" : card.colour}`}>
        <Tinted name={noble ? "ph-lord" : `ph-${card.colour}`} />
        {played ? card.points : card.name}
        {Boolean(card.crowns) && <Icon name="crown" />}
      </span>
    );
  }
  return <Printed id={piece} />;
}

function Board() {
  const { rows } = usePhases().components;
  const ofKind = (kind: string) =>
    Object.keys(rows).map((row) => rows[row]?.kind === kind && <Pile key={row} id={`rows.${row}`} />);
  return (
    <div class="tw-board tw-ph-board tw-ph-editor">
      <svg class="tw-scene" aria-hidden="true">
        <use href="#tw-ph-lagoon" />
      </svg>
      <div class="tw-ph-rows">{ofKind("ally")}</div>
      <div class="tw-ph-rows">{ofKind("location")}</div>
      {ofKind("lord")}
    </div>
  );
}

export const editor: EditorArt = { Face, Board };
