/** Applies what tablewidgets/widgets/patches.py makes and explains. Whatever is unchanged stays the same object. */
type Changes = { [key: string]: Patch };
type Part = [unknown] | [number, number] | Changes;
export type Patch = [unknown] | Changes | ["dict", Record<string, Patch | 0>] | ["list", Part, ...Part[]];

export function patched<T>(old: T, patch: Patch): T {
  const members = old as Record<string, unknown>;
  const changed = (changes: Record<string, Patch | 0>) =>
    Object.entries(changes).map(([key, change]) => [key, change ? patched(members[key], change) : members[key]]);
  if (!Array.isArray(patch)) {
    return Object.assign(Array.isArray(old) ? [...old] : { ...members }, Object.fromEntries(changed(patch)));
  }
  if (patch.length === 1) return patch[0] as T;
  if (patch[0] === "dict") return Object.fromEntries(changed(patch[1] ?? {}));
  return (patch.slice(1) as Part[]).flatMap((part) => {
    if (!Array.isArray(part)) return changed(part).map(([, item]) => item);
    return part.length === 1 ? part : (old as unknown[]).slice(...part);
  }) as T;
}
