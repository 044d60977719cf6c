/** What passes between the editor and tablewidgets/presenter/editor. */
import type { Span } from "../shell/protocol";

export interface EditorFixed {
  pieces: Record<string, { label: Span[]; copies: number | null; about: string }>;
  palettes: Record<string, [heading: string, pieces: string[]][]>;
}

interface Named {
  area: "turn" | "board" | "mat" | "aside";
  label: string;
  /** A player's part has its seat, and a name in full such as "Ann’s hand". */
  seat?: number;
  name?: string;
}

export interface Mark {
  label: string;
  keys: Record<string, unknown>;
}

interface Kinds {
  counter: { value: number; low: number; high: number; icon: string | null };
  phase: { value: string; choices: [phase: string, label: string][] };
  seat: { value: number | null; nobody: string | null };
  pile: { pieces: string[]; palette: string; room: number; marks?: Mark[]; marked?: number[] };
  order: { pieces: string[] };
  map: {
    brushes: [piece: string, seat: number | null][];
    turns: boolean;
    cells: Record<string, [piece: string, heading?: string]>;
  };
}

export type Kind = keyof Kinds;
export type Part<K extends Kind = Kind> = Extract<
  { [Each in Kind]: Named & Kinds[Each] & { kind: Each } }[Kind],
  { kind: K }
>;

export interface EditorView {
  /** By id, which is the place in a position, such as "players[0].hand". */
  parts: Record<string, Part>;
  /** For the pieces in use. Below zero there are too many. */
  left: Record<string, number>;
  faults: { text: Span[]; part: string | null; cell: string | null }[];
  under_way: boolean;
  /** None while the position is impossible. */
  call: string | null;
  may_undo: boolean;
  edited: boolean;
}

export type Edit =
  | { do: "open" | "cancel" | "play" | "analyse" | "undo" | "reset" | "clear" | "deal" | "restart" | "add-seat" }
  | { do: "remove-seat"; seat: number }
  | { do: "rename"; seat: number; name: string }
  | ({ part: string } & (
      | { do: "count"; by: number }
      | { do: "count"; to: number | string }
      | { do: "phase"; phase: string }
      | { do: "seat"; seat: number | null }
      | { do: "add"; piece: string }
      | { do: "remove"; piece: string; index: number }
      | { do: "mark"; piece: string; index: number; mark: number }
      | { do: "swap"; index: number }
      | { do: "paint"; piece: string; cell: string }
      | { do: "erase" | "turn"; cell: string }
      | { do: "move"; cell: string; to: string }
    ));
