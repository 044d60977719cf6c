export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** What matches within a host, less what belongs to a table nested in its rulebook. */
export function own(host: HTMLElement, selector: string): HTMLElement[] {
  return [...host.querySelectorAll<HTMLElement>(selector)].filter((found) => found.closest(".tw-host") === host);
}

export function times(count: number): number[] {
  return Array.from({ length: Math.max(count, 0) }, (_, index) => index);
}
