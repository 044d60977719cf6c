export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function times(count: number): number[] {
  return Array.from({ length: Math.max(count, 0) }, (_, index) => index);
}
