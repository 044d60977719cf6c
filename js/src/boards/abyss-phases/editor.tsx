/** Five Phases in the position editor. */
import "./editor.css";
import type { EditorArt, FaceProps } from "../../editor/art";
import { useEditor } from "../../editor/context";
import { Pile } from "../../editor/Pile";
import { useSession } from "../../kit/context";
import { UNKNOWN, Unknown } from "../../kit/FaceDown";
import { Icon, Tinted } from "../../kit/Icon";
import { t } from "../../kit/text";
import { numeral, usePhases } from "./data";
import { Printed } from "./faces";

function Face({ piece, small, at }: FaceProps) {
  const { card: lookUp, row } = usePhases();
  const { phone, size } = useSession();
  const { nameOf } = useEditor();
  if (piece.startsWith(UNKNOWN)) {
    const level = piece === UNKNOWN ? 0 : row(piece.slice(1)).level;
    return (
      <Unknown class={small ? "tw-chip" : "tw-piece tw-ph-card tw-ph-full"} label={nameOf(piece)}>
        {level ? `${numeral(level)} ${UNKNOWN}` : UNKNOWN}
      </Unknown>
    );
  }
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
  // A phone has no room for the names of five allies abreast, and only an upright one has it for six whole lords.
  const tight = at && (noble ? !(phone && size.upright) : phone && row(card.row).kind === "ally");
  return <Printed id={piece} form={tight ? "nameless" : "full"} />;
}

function rowsOf(kind: string) {
  return function Rows() {
    const { rows } = usePhases().components;
    return <>{Object.keys(rows).map((row) => rows[row]?.kind === kind && <Pile key={row} id={`rows.${row}`} />)}</>;
  };
}

const [Allies, Locations, Lords] = [rowsOf("ally"), rowsOf("location"), rowsOf("lord")];

export const editor: EditorArt = {
  Face,
  scene: "ph-lagoon",
  regions: () => [
    { id: "allies", name: t("Allies"), icon: "ph-coral", parts: /^rows.allies/, View: Allies },
    { id: "locations", name: t("Locations"), icon: "ph-location", parts: /^rows.locations/, View: Locations },
    { id: "lords", name: t("Lords"), icon: "ph-lord", parts: /^rows.lords/, View: Lords },
  ],
};
