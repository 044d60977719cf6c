/** What this browser remembers of a link: the language, and the learners who have used it here. */

interface Remembered {
  lang?: string;
  name?: string;
  /** Each name with the secret that the server gave for it. */
  learners: [string, string][];
}

export class Memory {
  private readonly key: string;
  private remembered: Remembered = { learners: [] };

  /** A few signs tell one link from another, and are no use to whoever finds them. */
  constructor(link: string) {
    this.key = `tablewidgets guest ${link.slice(0, 6)}`;
    this.read();
  }

  get lang(): string | undefined {
    return this.remembered.lang;
  }

  get name(): string | undefined {
    return this.remembered.name;
  }

  secretOf(typed: string): string {
    const same = (name: string) => name.trim().replace(/\s+/g, " ").toLowerCase();
    return this.remembered.learners.findLast(([name]) => same(name) === same(typed))?.[1] ?? "";
  }

  admit(name: string, secret: string): void {
    this.read();
    this.change({ name, learners: [...this.remembered.learners.filter(([known]) => known !== name), [name, secret]] });
  }

  change(changes: Partial<Remembered>): void {
    Object.assign(this.remembered, changes);
    try {
      localStorage.setItem(this.key, JSON.stringify(this.remembered));
    } catch {
      // Without storage it lasts as long as the page.
    }
  }

  private read(): void {
    try {
      Object.assign(this.remembered, JSON.parse(localStorage.getItem(this.key) ?? "{}"));
    } catch {
      // As above.
    }
  }
}
