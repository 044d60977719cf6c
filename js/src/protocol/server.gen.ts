// Made from tablewidgets/server/schema.py by `python -m scripts.typescript`. Do not edit.
import type { Fixed } from "./fixed.gen";
import type { Reply } from "./replies.gen";
import type { View } from "./views.gen";

/** The first message. A learner sends another once they have typed a name. */
export interface Hello {
  type: "hello";
  protocol: number;
  /** The part after the #. */
  link: string;
  lang: string;
  /** That of the latest view that the page has. Views go on counting from it. */
  serial: number;
  /** It wants positions in place of views. */
  program?: boolean;
  name?: string;
  /** What a learner's browser was given with that name. */
  secret?: string;
}

/** Why there is no connection. Only a client says "lost". */
export type Ending = "unknown" | "replaced" | "closed" | "full" | "malformed" | "version" | "lost";

export interface Position {
  at: number;
  serial: number;
  view: unknown;
  /** Each as its verb and its arguments. */
  moves: string[][];
  over: boolean;
  names: string[];
  text: string;
}

export interface Admission {
  name: string;
  secret: string;
}

/** From the server. An empty one answers a "beat". */
export interface Push {
  fixed?: Fixed;
  view?: View;
  title?: string;
  reply?: Reply;
  position?: Position;
  /** With why the last one was refused, if it was. */
  ask_name?: string;
  admitted?: Admission;
  end?: Ending;
}

export interface Invitation {
  label: string;
  /** None for a bot. */
  link: string | null;
  /** The link's QR code, as the address of a picture. */
  code: string | null;
  connected: number;
  seat: number | null;
  bot: string | null;
}

export interface Cell {
  passed: boolean;
  tries: number;
  hints: number;
  stuck: boolean;
  here: boolean;
}

export interface LearnerRow {
  name: string;
  connected: boolean;
  /** Another browser has asked for this name. */
  knocking: boolean;
  cells: Cell[];
}

export interface ListedAnswer {
  label: string;
  count: number;
  right: boolean;
}

export interface Answers {
  task: string;
  rows: ListedAnswer[];
  /** The moves with which all the answers begin. The board shows the position after them. */
  after: string;
}

export interface ListedPlayer {
  name: string;
  bot: string | null;
  connected: boolean;
  learner: boolean;
}

export interface ListedGame {
  id: string;
  title: string;
  players: ListedPlayer[];
  state: string;
  over: boolean;
}

export interface GameChoice {
  id: string;
  title: string;
  seats: number[];
}

export interface ClassState {
  tab: string;
  lessons: string[];
  lesson: number;
  steps: number;
  step: number;
  learners: LearnerRow[];
  answers: Answers | null;
  games: ListedGame[];
  watched: string | null;
  choices: GameChoice[];
}

/** It has links, so it travels only in messages, which no notebook saves. */
export interface PanelState {
  title: string;
  /** Who can open the links. */
  reach: string;
  trouble: string;
  invitations: Invitation[];
  levels: string[];
  course?: ClassState;
}

/** From the host's own widget. */
export interface Command {
  do: "bot" | "renew" | "show" | "bring" | "deal" | "release" | "remove" | "csv";
  seat?: number;
  level?: string | null;
  game?: string | null;
  tab?: string;
  lesson?: number;
  step?: number;
  seats?: number;
  /** Which of the pages that show the widget is to get a file. */
  page?: string;
  name?: string;
}
