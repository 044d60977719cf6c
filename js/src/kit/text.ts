/** The page's own words. As in Python, the English wording is the key, and parameters are never parsed. */

type Params = Record<string, string | number>;

export function t(key: string, params: Params = {}): string {
  return key.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name]));
}

export function plural(one: string, many: string, n: number, params: Params = {}): string {
  return t(n === 1 ? one : many, { n, ...params });
}
