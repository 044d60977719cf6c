/** Where a reader is in the rulebook. Its text and pictures are fetched when they are wanted. */
import type { Link } from "../shell/link";
import type { Reply, View } from "../shell/protocol";
import { wordsOf } from "./Prose";
import type { BookText, Card, Rule, TeachingIntent } from "./protocol";

/** A page is a chapter, or after the chapters a group of cards. */
export type Bookmark = { page: number } | { rule: string; card?: string | null } | { query: string };

export class Reading {
  text: BookText | null = null;
  /** None follows the decision on the table. */
  bookmark: Bookmark | null = null;
  /** The rule whose example is open. */
  example: number | null = null;
  readonly pictures = new Map<number, View | null>();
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
  get entries(): { rules: Rule[]; cards: Card[] } {
    const { at, text, page } = this;
    if (!text) return { rules: [], cards: [] };
    const all = text.chapters.flatMap(({ rules }) => rules);
    if (this.only && "rule" in at) return { rules: all.filter(({ ids }) => ids.includes(at.rule)), cards: [] };
    if (page !== null) {
      return { rules: text.chapters[page]?.rules ?? [], cards: text.cards[page - text.chapters.length]?.cards ?? [] };
    }
    const sought = folded("query" in at ? at.query : "").split(/\s+/);
    const has = (...parts: unknown[]) => sought.every((word) => folded(wordsOf(parts)).includes(word));
    const rank = ({ ids, title }: Rule) => (ids.map(folded).includes(sought[0] ?? "") ? 0 : has(title) ? 1 : 2);
    return {
      rules: all.filter((rule) => has(rule.ids, rule.title, rule.text, rule.ruling)).sort((a, b) => rank(a) - rank(b)),
      cards: text.cards.flatMap(({ cards }) => cards).filter(({ id, name, text }) => has(id, name, text)),
    };
  }

  follow(view: View, scope: string, open: boolean): void {
    if (scope !== this.scope) {
      Object.assign(this, { scope, text: null, asked: false, example: null });
      this.pictures.clear();
    }
    this.only = view.reading?.only ?? null;
    // While a rival decides, the page stays at the reader's own last decision.
    const decision = view.lesson?.rule ?? view.prompt.rule ?? this.present ?? view.log.at(-1)?.rule ?? null;
    if (this.example === null) this.present = view.reading ? this.only : decision;
    if (!open) return;
    if (!this.asked) {
      this.asked = true;
      this.ask({ type: "book" }, (text: BookText) => Object.assign(this, { text }));
    }
    for (const { key, picture } of "query" in this.at ? [] : this.entries.rules) {
      if (!picture || this.pictures.has(key)) continue;
      this.pictures.set(key, null);
      this.ask({ type: "picture", key }, (scene: View) => this.pictures.set(key, scene));
    }
  }

  ask<T>(intent: TeachingIntent, done: (data: T) => void): void {
    const { scope } = this;
    this.asking++;
    this.link.sendQuietly(intent, 0, (reply) => {
      this.asking--;
      if (!this.complain(reply) && scope === this.scope) done(reply.data as T);
    });
  }
}

/** Without case, accents, joiners, and the Arabic forms of Persian letters. */
function folded(text: string): string {
  const bare = text.normalize("NFD").replace(/[\p{M}\p{Cf}]/gu, "");
  return bare.toLowerCase().replaceAll("ي", "ی").replaceAll("ك", "ک").replaceAll("’", "'").trim();
}
