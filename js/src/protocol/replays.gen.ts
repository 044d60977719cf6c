// Made from tablewidgets/sharing/replays/schema.py by `python -m scripts.typescript`. Do not edit.
import type { Fixed } from "./fixed.gen";
import type { WordedRun } from "./panels.gen";
import type { GameView } from "./views.gen";

/** The start, or the position after a run. Of the runs from one frame, the main one comes first. */
export interface Frame {
  /** Its log has only the lines of its own run. */
  view: GameView;
  parent?: number;
  run?: WordedRun;
}

export interface ReplayData {
  fixed: Fixed;
  frames: Frame[];
  /** The frame to open at. */
  opening: number;
  /** The last frame of its line. */
  end: number;
  autoplay: boolean;
}
