/** The JSON of plugins/board.py. */
import { useSession } from "../kit/context";

export interface Face {
  id: string;
  title: string;
  text: string;
  colour: string;
  ink: string;
}

export interface Clickable {
  kind: "card" | "word" | "cell";
  name: string;
  place: string;
  moves: string[];
  sign?: string;
}

export type Item = Clickable | { kind: "pile"; size: number } | { kind: "counter"; label: string; value: string };

export interface RowData {
  kind: "row";
  label: string;
  place: string;
  pieces: Item[];
  /** Its cards are played from here, if not just now. */
  to_play: boolean;
}

export interface GridData {
  kind: "grid";
  label: string;
  place: string;
  cells: Clickable[][];
}

export function usePlainBoard() {
  return useSession().view.board as { parts: (RowData | GridData)[]; mats: RowData[][] };
}

export function useFace(id: string): Face | undefined {
  return (useSession().fixed.components as { cards: Face[] }).cards.find((card) => card.id === id);
}
