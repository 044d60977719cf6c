/** Where a reader is in the rulebook. What a file does not carry is fetched when it is wanted. */

import type { BookText, CarriedBook } from "../protocol/book.gen";
import type { Fixed } from "../protocol/fixed.gen";
import type { Handout } from "../protocol/handouts.gen";
import type { Intent } from "../protocol/intents.gen";
import type { Reply } from "../protocol/replies.gen";
import type { View } from "../protocol/views.gen";
import type { Link } from "../shell/link";
import { type Entries, search } from "./search";

/** A page is a chapter, or after the chapters a group of cards. */
export type Bookmark = { page: number } | { rule: string; card?: string | null } | { query: string };

const NOTHING: Entries = { named: [], rules: [], cards: [] };

export class Reading {
  text: BookText | null = null;
  /** None follows the decision on the table. */
  bookmark: Bookmark | null = null;
  /** The rule whose example is open. */
  example: number | null = null;
  readonly pictures = new Map<number, View | null>();
  /** The puzzle on the table, for paper. A browser that is about to print cannot wait for it. */
  handout: Handout | null = null;
  private handoutWanted: string | null = null;
  private present: string | null = null;
  private only: string | null = null;
  private scope = "";
  private asked = false;
  private asking = 0;

  constructor(
    private readonly link: Link,
    private readonly complain: (reply: Reply) => boolean,
  ) {}

  get waiting(): boolean {
    return this.asking > 0;
  }

  get at(): Bookmark {
    return this.bookmark ?? (this.present ? { rule: this.present } : { page: 0 });
  }

  /** None while searching. */
  get page(): number | null {
    const { at, text } = this;
    if ("page" in at) return at.page;
    if ("query" in at || !text) return null;
    const group = text.cards.findIndex(({ cards }) => cards.some(({ id }) => id === at.card));
    if (group >= 0) return text.chapters.length + group;
    return Math.max(
      0,
      text.chapters.findIndex(({ rules }) => rules.some(({ ids }) => ids.includes(at.rule))),
    );
  }

  /** What is on show. */
  get entries(): Entries {
    const { at, text, page } = this;
    if (!text) return NOTHING;
    const all = text.chapters.flatMap(({ rules }) => rules);
    if (this.only && "rule" in at) return { ...NOTHING, rules: all.filter(({ ids }) => ids.includes(at.rule)) };
    if (page !== null) {
      const cards = text.cards[page - text.chapters.length]?.cards ?? [];
      return { named: [], rules: text.chapters[page]?.rules ?? [], cards };
    }
    return search(text, "query" in at ? at.query : "");
  }

  follow(view: View, fixed: Fixed, scope: string, open: boolean): void {
    if (scope !== this.scope) {
      Object.assign(this, { scope, text: null, asked: false, example: null, handout: null, handoutWanted: null });
      this.pictures.clear();
    }
    this.followPuzzle(view.lesson?.handout ?? null, fixed);
    this.only = view.reading?.only ?? null;
    // While a rival decides, the page stays at the reader's own last decision.
    const decision = view.lesson?.rule ?? view.prompt.rule ?? this.present ?? view.log.at(-1)?.rule ?? null;
    if (this.example === null) this.present = view.reading ? this.only : decision;
    if (!open) return;
    if (!this.asked) {
      this.asked = true;
      if (fixed.book) this.unpack(fixed.book, view);
      if (!this.text) this.ask({ type: "book" }, (text: BookText) => Object.assign(this, { text }));
    }
    // A rulebook on its own may be printed whole at any moment.
    const unread = view.reading && !this.only ? (this.text?.chapters.flatMap(({ rules }) => rules) ?? []) : [];
    for (const { key, picture } of [...("query" in this.at ? [] : this.entries.rules), ...unread]) {
      if (!picture || this.pictures.has(key)) continue;
      this.pictures.set(key, null);
      this.ask({ type: "picture", key }, (scene: View) => this.pictures.set(key, scene));
    }
  }

  ask<T>(intent: Intent, done: (data: T) => void): void {
    const { scope } = this;
    this.asking++;
    this.link.sendQuietly(intent, 0, (reply) => {
      this.asking--;
      if (!this.complain(reply) && scope === this.scope) done(reply.data as T);
    });
  }

  private unpack({ rules, cards, versions }: CarriedBook, { players, options }: View): void {
    const wanted = JSON.stringify({ seats: players.length, options });
    const version = versions.find(({ fits }) => JSON.stringify(fits) === wanted);
    if (!version) return;
    let keys = 0;
    const rule = (place: number) => {
      const [{ scene, ...entry }, key] = [rules[place] as CarriedBook["rules"][number], keys++];
      if (scene) this.pictures.set(key, scene);
      return { ...entry, key };
    };
    const chapters = version.chapters.map(({ title, rules: places }) => ({ title, rules: places.map(rule) }));
    this.text = { chapters, cards, options: version.options };
  }

  private followPuzzle(wanted: string | null, { puzzles }: Fixed): void {
    if (wanted === this.handoutWanted) return;
    this.handoutWanted = wanted;
    this.handout = puzzles?.find(({ name }) => name === wanted) ?? null;
    if (!wanted || this.handout) return;
    this.ask({ type: "handout" }, ([handout]: Handout[]) => {
      if (handout?.name === this.handoutWanted) this.handout = handout;
    });
  }
}
