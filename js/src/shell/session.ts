/** All that one table on the page remembers between views, and what its controls do. */

import type { ComponentChildren } from "preact";
import type { Board, Steps } from "../kit/board";
import { speak, t } from "../kit/text";
import { Panels, TAB_CONTROLS, type Tab } from "../panels/panels";
import type { Fixed } from "../protocol/fixed.gen";
import type { Intent } from "../protocol/intents.gen";
import type { Reply, TextFile } from "../protocol/replies.gen";
import type { Span } from "../protocol/text.gen";
import type { Control, View } from "../protocol/views.gen";
import { Coaching } from "../teaching/coaching";
import { Pointing } from "../teaching/pointing";
import { type Bookmark, Reading } from "../teaching/reading";
import type { FileState, Host } from "./host";
import { type Size, USUAL_SIZE } from "./layout";
import { Link } from "./link";
import { decisionOf, type Pane } from "./panes";
import { Playback, scenes } from "./playback";
import { download, SANDBOXED } from "./saving";

/** How long a move stays on show before a bot, or autoplay, makes the next. */
export const PACES = { slow: 1100, normal: 450, fast: 0 };
const AUTOPLAY_EXTRA_MS = 200;
/** A replay stays on a comment long enough to read it. */
const MS_A_LETTER = 50;
const LONGEST_READING_MS = 12_000;

export interface Notice {
  kind: "refusal" | "error" | "info";
  text: Span[];
  rule?: string | null;
  /** The piece that was clicked. */
  piece?: string;
}

export interface Asking {
  text: Span[];
  /** The words of the button that agrees. */
  answer: Span[];
  agree(): void;
}

/** A button of the chooser: a move, or anything else that a table can be asked. */
export type Choice = { label: Span[] } & ({ move: string; intent?: never } | { move?: never; intent: Intent });

export interface Painter {
  /** Draw at once. With `moved`, the view is one move on, and the pieces should travel. */
  paint(moved: boolean): void;
  /** The one thing that most clicks change until they are answered. */
  showBusy(): void;
  readonly animating: boolean;
  /** The board's way of showing automatic steps, if it has one and motion is welcome. */
  readonly steps: Steps | undefined;
  /** None for a picture in the rulebook, or for paper. */
  readonly screen?: { size: Size; full: boolean; toggle(): void };
  close(): void;
}

type Settable =
  "notice" | "asking" | "chooser" | "sheet" | "explaining" | "pace" | "pane" | "openedSeat" | "retold" | "toCopy";

export class Session {
  fixed: Fixed;
  /** The automatic steps that are being shown before the latest view. */
  playback: Playback | null = null;
  notice: Notice | null = null;
  asking: Asking | null = null;
  toCopy: TextFile | null = null;
  /** The buttons of a piece with several moves. */
  chooser: { anchor: HTMLElement; piece: string; choices: Choice[]; large?: () => ComponentChildren } | null = null;
  /** What someone has asked to see. With none, the table shows what the decision needs. */
  pane: Pane | null = null;
  /** The seat whose whole mat was last asked for. */
  openedSeat: number | null = null;
  /** The line of the recap that was last clicked. */
  retold: number | null = null;
  /** What lies over the board. The final score does by default, once there is one. */
  sheet: "menu" | "lessons" | "entries" | "hand-in" | "variant" | "rules" | "none" | null = null;
  readonly panels: Panels;
  readonly reading: Reading;
  readonly coaching = new Coaching();
  readonly pointing = new Pointing();
  /** The next click on a piece opens its rule. */
  explaining = false;
  pace: keyof typeof PACES = "normal";
  /** Where the timeline's thumb is held, until the view catches up. */
  scrubbing: number | null = null;
  /** The game itself, whatever is on show. */
  latest: View;

  private readonly link: Link;
  private readonly painter: Painter;
  private autoplay = false;
  private botsHeld = false;
  /** The situation in which a bot failed, so that it is not asked for ever. */
  private failedAt: number | null = null;
  /** The situation in which a bot is partway through its thinking. */
  private thinkingAt: number | null = null;
  private next?: { at: number; timer: number };
  private closed = false;

  constructor(
    readonly host: Host,
    private readonly boardOf: (game: string) => Board,
    makePainter: (session: Session) => Painter,
  ) {
    this.latest = host.view();
    this.fixed = host.fixed();
    this.link = new Link(host, () => this.refresh());
    this.panels = new Panels(this.link, this.latest.opening, (reply) => this.complain(reply));
    this.reading = new Reading(this.link, (reply) => this.complain(reply));
    if (this.latest.opening) [this.pane, this.coaching.unfolded] = ["tabs", true];
    this.painter = makePainter(this);
    if (!this.view.excerpt) this.link.sendQuietly({ type: "ping" }, this.view.at);
  }

  get board(): Board {
    return this.boardOf(this.fixed.game);
  }

  get screen(): Painter["screen"] {
    return this.painter.screen;
  }

  get size(): Size {
    return this.screen?.size ?? USUAL_SIZE;
  }

  get phone(): boolean {
    return this.size.layout === "phone";
  }

  /** The other seats, in their order of play after the nearest. */
  get rivals(): number[] {
    const { players, near } = this.view;
    return players.slice(1).map((_, index) => (near + 1 + index) % players.length);
  }

  get tabs(): Tab[] {
    return (Object.keys(TAB_CONTROLS) as Tab[]).filter((tab) => TAB_CONTROLS[tab].some((each) => this.allows(each)));
  }

  allows(control: Control): boolean {
    return this.latest.controls.includes(control);
  }

  /** Whether this place is drawn. An excerpt leaves some out. */
  shows(place: string): boolean {
    return this.latest.excerpt?.only?.includes(place) ?? true;
  }

  /** What is on show. */
  get view(): View {
    return this.playback?.scene ?? this.panels.sample?.view ?? this.latest;
  }

  /** A lesson's try has ended and has been seen to end, or the step is only to be read. */
  get judged(): boolean {
    return (this.latest.lesson?.state ?? "open") !== "open" && !this.playback;
  }

  /** On a phone, a lesson's story or verdict has the prompt's place. */
  get telling(): boolean {
    return (
      this.phone &&
      this.coaching.telling &&
      !this.playback &&
      !["menu", "hand-in", "variant"].includes(this.sheet ?? "")
    );
  }

  /** Not while steps go by, and not on paper or in the rulebook. */
  get recap(): View["recap"] {
    return this.playback || !this.screen ? [] : this.latest.recap;
  }

  get file(): FileState | undefined {
    return this.host.file?.();
  }

  get silent(): boolean {
    return this.link.silent || Boolean(this.file?.failure || this.host.outage?.());
  }

  /** Whether something that the user did is still to be answered. */
  get clicked(): boolean {
    return this.link.pending && !this.view.bot_due;
  }

  get busy(): boolean {
    const waiting = this.panels.waiting || this.reading.waiting || Boolean(this.file?.keeping);
    return this.occupied || this.botWanted || (waiting && !this.silent);
  }

  /** Whether moves go by on their own: a replay, or a game of bots alone. */
  get running(): boolean {
    return this.autoplay || (this.botWanted && this.view.players.every((player) => player.bot));
  }

  private get occupied(): boolean {
    return this.link.pending || this.painter.animating || this.playback !== null;
  }

  private get botWanted(): boolean {
    const held = this.botsHeld || this.panels.commenting;
    return this.view.bot_due && !held && !this.silent && this.failedAt !== this.view.at;
  }

  /** With the reply that came with it, if one did, so that both are drawn at once. */
  receiveView(reply?: Reply): void {
    if (reply) this.link.receive(reply);
    const [last, lang] = [this.latest, this.fixed.lang];
    this.latest = this.host.view();
    this.fixed = this.host.fixed();
    if (this.fixed.lang !== lang) this.notice = this.chooser = null;
    if (this.fixed.lang !== lang || this.latest.sitting !== last.sitting) this.asking = null;
    const moved = this.latest.at !== last.at;
    const animate = moved && this.latest.animate && this.scrubbing === null;
    const decided = decisionOf(this.latest) !== decisionOf(last) || last.bot_due;
    if (decided && !this.latest.bot_due) this.pane = this.openedSeat = null;
    if (moved) {
      this.endPlayback();
      if (animate && this.latest.at === last.at + 1) this.beginPlayback(last);
      this.chooser = this.toCopy = this.retold = null;
      // A refusal outlives a bot's moves, so that it can be read, but not the decision that it spoke of.
      if (!last.bot_due || !this.view.bot_due) this.notice = this.notice?.kind === "error" ? this.notice : null;
      if (this.sheet === "none") this.sheet = null;
    }
    this.refresh(animate);
  }

  forgetIntents(): void {
    this.link.forget();
    this.scrubbing = null;
  }

  skipSteps(): void {
    this.endPlayback();
    this.refresh();
  }

  receiveReply(reply: Reply): void {
    this.link.receive(reply);
    this.refresh();
  }

  /** Change what only the page knows, and redraw. */
  set(changes: Partial<Pick<Session, Settable>>): void {
    Object.assign(this, changes);
    this.refresh();
  }

  show(changes: Partial<Pick<Panels, "tab" | "part" | "hintAt" | "mistake" | "writing">>): void {
    Object.assign(this.panels, changes);
    if (changes.tab) this.pane = "tabs";
    if (changes.tab && this.latest.transcript) this.coaching.unfolded = true;
    this.closeBook();
    this.refresh();
  }

  closeSample(): void {
    this.panels.sample = null;
    this.set({ pane: "tabs", chooser: null });
  }

  tell(telling: boolean): void {
    this.coaching.telling = telling;
    this.set({ notice: null, asking: null, explaining: false, pane: null });
  }

  review(): void {
    this.act({ type: "begin-review" }, undefined, () => {
      this.panels.tab = "review";
      this.pane = "tabs";
      this.coaching.telling = false;
      this.coaching.unfolded = true;
      this.closeBook();
    });
  }

  /** Send what the user asked for. `accepted` runs if it was carried out. */
  act(intent: Intent & { sure?: true }, piece?: string, accepted?: (reply: Reply) => void): void {
    // The pieces of a continuation are not the game's.
    if (this.panels.sample && ["play", "unpick", "repick"].includes(intent.type)) return;
    if (this.panels.sample) this.closeSample();
    const plain = !(this.notice || this.chooser || this.autoplay || this.playback || this.silent || this.file);
    const redraw = !plain || this.failedAt !== null || this.asking !== null;
    this.notice = this.asking = this.chooser = this.failedAt = null;
    this.autoplay = false;
    if (intent.type === "play" || intent.type === "run") this.coaching.telling = false;
    this.endPlayback();
    this.link.send(intent, this.view.at, (reply) => {
      if (reply.stale) {
        this.notice = { kind: "info", text: [t("The game had moved on, so that click was not played.")] };
      } else if (reply.question) {
        this.asking = { ...reply.question, agree: () => this.act({ ...intent, sure: true }, piece, accepted) };
      } else if (!this.complain(reply, piece)) {
        if (reply.note) this.notice = { kind: "info", text: reply.note };
        if (intent.type === "play" || intent.type === "entry") this.pane = null;
        if (["play", "run", "lesson"].includes(intent.type)) this.closeBook();
        accepted?.(reply);
      }
    });
    if (redraw || this.silent) {
      this.refresh();
    } else {
      this.painter.showBusy();
      this.schedule();
    }
  }

  /** Download the text that answers this intent, or else offer it to copy. */
  save(intent: Intent): void {
    this.act(intent, undefined, ({ data }) => {
      if (SANDBOXED) this.toCopy = data as TextFile;
      else download(data as TextFile);
    });
  }

  /** Ask for data, and leave all else as it is. */
  fetch(intent: Intent, done: (reply: Reply) => void): void {
    this.link.send(intent, this.view.at, (reply) => this.complain(reply) || done(reply));
    this.painter.showBusy();
  }

  /** Open the rulebook at a place, or with none at the rule for the present decision. */
  read(bookmark: Bookmark | null): void {
    Object.assign(this.reading, { bookmark, example: null });
    this.set({ sheet: "rules", explaining: false, chooser: null });
  }

  /** Open the rule, or the card, for an element of the board or of a mat. */
  explain(element: Element): void {
    const spots = [];
    for (let at = element.closest("[data-place]"); at; at = at.parentElement?.closest("[data-place]") ?? null) {
      spots.push(at.getAttribute("data-place") ?? "");
    }
    this.explaining = false;
    this.reading.ask({ type: "explain", spots }, (found: Bookmark | null) => this.read(found));
    this.refresh();
  }

  /** Follow the thumb with one request at a time; the latest place wins. */
  scrub(ply: number): void {
    const idle = this.scrubbing === null;
    this.scrubbing = this.silent ? null : ply;
    this.autoplay = false;
    if (idle) this.requestScrub(ply);
    this.refresh();
  }

  toggleAutoplay(): void {
    const { ply, last_ply, bot_due, players } = this.view;
    const stopping = this.running;
    this.botsHeld = stopping && players.every((player) => player.bot);
    if (!stopping && ply === last_ply && !bot_due) this.act({ type: "step", to: 0 });
    this.autoplay = !stopping;
    this.refresh();
  }

  startGame(intent: Intent): void {
    this.act(intent, undefined, () => {
      Object.assign(this, { sheet: null, botsHeld: false });
      Object.assign(this.panels, { tab: "log", writing: null });
    });
  }

  refresh(moved = false): void {
    if (this.closed) return;
    speak(this.fixed);
    this.link.settle(this.latest.serial);
    if (this.view.ply === this.view.last_ply && !this.link.pending) this.autoplay = false;
    const { latest, tabs, panels } = this;
    const scope = `${this.fixed.game} ${this.fixed.lang} ${latest.lesson ? latest.lesson.title : latest.sitting}`;
    if (!tabs.includes(panels.tab)) panels.tab = tabs[0] ?? "log";
    if (!this.playback) panels.follow(latest, scope);
    this.reading.follow(
      latest,
      this.fixed,
      scope,
      (this.sheet === "rules" || panels.tab === "rules") && !latest.editor,
    );
    this.coaching.follow(latest.lesson, Boolean(this.notice || this.asking || this.explaining || this.silent));
    this.painter.paint(moved);
    this.schedule();
  }

  close(): void {
    this.closed = true;
    window.clearTimeout(this.next?.timer);
    this.endPlayback();
    this.link.close();
    this.painter.close();
  }

  private closeBook(): void {
    if (this.sheet === "rules") this.sheet = null;
  }

  private beginPlayback(before: View): void {
    const { steps } = this.painter;
    // Whoever keeps a score sheet has just seen those steps on the real table.
    const shown = steps && this.pace !== "fast" && !before.transcript ? scenes(before, this.latest, steps) : [];
    if (!shown.length) return;
    this.playback = new Playback(shown, PACES[this.pace] / PACES.normal, (change) => {
      this.notice = null;
      if (change === "ended") this.endPlayback();
      this.refresh(change === "stepped");
    });
  }

  private endPlayback(): void {
    this.playback?.close();
    this.playback = null;
  }

  private requestScrub(ply: number): void {
    this.link.send({ type: "step", to: ply }, this.view.at, (reply) => {
      if (this.scrubbing === null || this.scrubbing === ply || this.complain(reply)) this.scrubbing = null;
      else this.requestScrub(this.scrubbing);
    });
  }

  private complain({ refusal, error }: Reply, piece?: string): boolean {
    if (refusal) this.notice = { kind: "refusal", ...refusal, piece };
    if (error) this.notice = { kind: "error", text: [t("Python raised {error}", { error })] };
    return Boolean(refusal || error);
  }

  /** Ask for the next bot or autoplay step, once the last one has been seen. */
  private schedule(): void {
    const { at } = this.view;
    const due = (this.autoplay || this.botWanted) && !this.occupied;
    if (due && this.next?.at === at) return;
    window.clearTimeout(this.next?.timer);
    this.next = undefined;
    if (!due) return;
    const intent: Intent = this.autoplay ? { type: "step", to: "forward" } : { type: "bot" };
    const ask = () => {
      this.link.send(intent, at, (reply) => {
        this.thinkingAt = reply.thinking ? at : null;
        if (this.complain(reply)) Object.assign(this, { failedAt: at, autoplay: false });
      });
      this.refresh();
    };
    const reading = this.pace === "fast" ? 0 : Math.min(this.view.comment.length * MS_A_LETTER, LONGEST_READING_MS);
    const pause = this.thinkingAt === at ? 0 : PACES[this.pace] + (this.autoplay ? AUTOPLAY_EXTRA_MS + reading : 0);
    this.next = { at, timer: window.setTimeout(ask, pause) };
  }
}
