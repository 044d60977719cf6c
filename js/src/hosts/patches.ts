/** Applies what tablewidgets/widgets/patches.py makes. Whatever is unchanged stays the same object. */
export type Patch = [unknown] | ["+", ...([unknown] | [number, number])[]] | { [key: string]: Patch };

export function patched<T>(old: T, patch: Patch): T {
  if (!Array.isArray(patch)) {
    const copy = (Array.isArray(old) ? [...old] : { ...old }) as Record<string, unknown>;
    for (const [key, part] of Object.entries(patch)) copy[key] = patched(copy[key], part);
    return copy as T;
  }
  if (patch.length === 1) return patch[0] as T;
  const parts = patch.slice(1) as ([unknown] | [number, number])[];
  return parts.flatMap((part) => (part.length === 1 ? part : (old as unknown[]).slice(...part))) as T;
}
