/** Shows what a move set off by itself, one step at a time, before the view that results. */
import type { Steps } from "../kit/board";
import { t } from "../kit/text";
import type { View } from "../protocol/views.gen";

/** A step stays for as long as its sentence takes to skim. */
const GLANCE_MS = 250;
const LETTER_MS = 18;
const NAME_LETTERS = 6;

/** A view for each automatic step of the move from `before` to `view`. Nobody is to move in them. */
export function scenes(before: View, view: View, steps: Steps): View[] {
  const count = view.events.filter(steps.automatic).length;
  const stage = before.stage === view.stage ? view.stage : t("Automatic steps");
  const frozen = { stage, to_move: null, winners: null, curtain: false, moves: [], scores: before.scores };
  const made: View[] = [];
  let [board, shown] = [before.board, 0];
  view.events.forEach((event, index) => {
    board = steps.after(board, event, view.board);
    if (!steps.automatic(event)) return;
    const log = view.log.slice(0, view.log.length - view.events.length + index + 1);
    const { text = [], rule = null } = log.at(-1) ?? {};
    const guide = [t("Automatic step {n} of {count}", { n: made.length + 1, count })];
    const prompt = { question: text, guide, rule, buttons: [], suggestion: null };
    made.push({ ...view, ...frozen, board, log, prompt, events: view.events.slice(shown, index + 1) });
    shown = index + 1;
  });
  return made;
}

export class Playback {
  paused = false;
  private index = 0;
  private timer?: number;

  constructor(
    private readonly all: View[],
    /** 1 at normal speed. */
    private readonly slowness: number,
    private readonly changed: (change: "stepped" | "toggled" | "ended") => void,
  ) {
    this.wait();
  }

  get scene(): View | undefined {
    return this.all[this.index];
  }

  next(): void {
    this.index++;
    this.wait();
    this.changed(this.scene ? "stepped" : "ended");
  }

  toggle(): void {
    this.paused = !this.paused;
    this.wait();
    this.changed("toggled");
  }

  close(): void {
    window.clearTimeout(this.timer);
  }

  private wait(): void {
    this.close();
    if (this.paused || !this.scene) return;
    const letters = this.scene.prompt.question.map((span) => (typeof span === "string" ? span.length : NAME_LETTERS));
    const reading = letters.reduce((sum, n) => sum + n * LETTER_MS, GLANCE_MS);
    this.timer = window.setTimeout(() => this.next(), reading * this.slowness);
  }
}
