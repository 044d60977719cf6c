/** Finds the rules and the cards that have every word of a query. */

import type { BookText, CardText, RuleText } from "../protocol/book.gen";

/** In the order in which they are shown. */
export interface Entries {
  /** The cards that the query names. */
  named: CardText[];
  rules: RuleText[];
  cards: CardText[];
}

const MENTIONED = 3;

export function search(text: BookText, query: string): Entries {
  const sought = folded(query).split(/\s+/);
  const has = (...parts: unknown[]) => sought.every((word) => folded(wordsOf(parts)).includes(word));
  const rank = ({ ids, title }: RuleText) => (ids.map(folded).includes(sought[0] ?? "") ? 0 : has(title) ? 1 : 2);
  const rules = text.chapters
    .flatMap(({ rules }) => rules)
    .filter((rule) => has(rule.ids, rule.title, rule.text, rule.ruling));
  const cards = text.cards.flatMap(({ cards }) => cards).filter(({ id, name, text }) => has(id, name, text));
  const near = (card: CardText) => nearness(card, sought.join(""));
  return {
    named: cards.filter((card) => near(card) < MENTIONED).sort((a, b) => near(a) - near(b)),
    rules: rules.sort((a, b) => rank(a) - rank(b)),
    cards: cards.filter((card) => near(card) === MENTIONED),
  };
}

/** The query is the card's name, begins it, or begins at a later word. Spaces do not count: Persian has half ones. */
function nearness({ id, name }: CardText, query: string): number {
  const words = folded(name).split(/\s+|(?<=['-])/);
  if (query === words.join("") || query === folded(id)) return 0;
  const from = words.findIndex((_, index) => words.slice(index).join("").startsWith(query));
  return from < 0 ? MENTIONED : from === 0 ? 1 : 2;
}

/** Without case, accents, joiners and the Arabic forms of Persian letters, and with Latin digits. */
function folded(text: string): string {
  const bare = text.normalize("NFD").replace(/[\p{M}\p{Cf}]/gu, "");
  const latin = bare.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return latin.toLowerCase().replaceAll("ي", "ی").replaceAll("ك", "ک").replaceAll("’", "'").trim();
}

/** The words alone, for search. */
function wordsOf(part: unknown): string {
  if (typeof part === "string") return part;
  if (Array.isArray(part)) return part.map(wordsOf).join(" ");
  const { icon: _, link: __, start: ___, ...rest } = part as Record<string, unknown>;
  return wordsOf(Object.values(rest));
}
