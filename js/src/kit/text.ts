/**
 * The page's own words. As in Python, the English wording is the key, and parameters are never parsed.
 * scripts/translations finds the keys by reading the source, so each is written out where it is used.
 */

import type { Voice } from "../protocol/fixed.gen";

type Params = Record<string, string | number>;

const IN_CONTEXT = "\x04";
let voice: Voice = { lang: "en", rtl: false, messages: {} };

/** Tables on one page share this module, so each says which language it draws in. */
export function speak(given: Voice): void {
  voice = given;
}

export function t(key: string, params: Params = {}): string {
  return fill(forms(key)[0] ?? key, params);
}

export function plural(one: string, many: string, n: number, params: Params = {}): string {
  const own = forms(one);
  const singular = own.length ? new Intl.PluralRules(voice.lang).select(n) === "one" : n === 1;
  return fill(singular ? (own[0] ?? one) : (own[1] ?? many), { n, ...params });
}

/** A message whose English has several senses, which other languages tell apart. */
export function meaning(context: string, key: string, params: Params = {}): string {
  return fill(forms(context + IN_CONTEXT + key)[0] ?? key, params);
}

/** A name from a game's data. The game lists all of these in its display's `vocabulary`. */
export function word(key: string): string {
  return forms(key)[0] ?? key;
}

/** With the language's decimal mark, and the Western digits that the cards have. */
export function decimal(value: number): string {
  return value.toLocaleString(voice.lang, { numberingSystem: "latn" });
}

/** Right-to-left text would reorder notation, a name or a signed number that stood bare in it. */
export function isolated(value: string | number): string {
  const bare = typeof value === "string" ? value !== "" : value < 0;
  return voice.rtl && bare ? `\u2068${value}\u2069` : String(value);
}

function forms(key: string): string[] {
  return Object.hasOwn(voice.messages, key) ? (voice.messages[key] ?? []) : [];
}

function fill(wording: string, params: Params): string {
  return wording.replace(/\{(\w+)\}/g, (_, name: string) => isolated(params[name] ?? ""));
}
