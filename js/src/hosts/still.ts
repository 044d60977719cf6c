/**
 * Python keeps a table's still up to date by its display id, which JupyterLab forgets when the page is reloaded.
 * From then on the table has to put the new still into the notebook itself. Other hosts have no such document.
 */

const QUIET_MS = 400;

interface Outputs {
  length: number;
  get(index: number): { data: Record<string, unknown>; toJSON(): object };
  set(index: number, output: object): void;
}

export interface Manager {
  context?: { isDisposed?: boolean; model?: { cells?: Iterable<{ outputs?: Outputs }> } };
}

export class StillKeeper {
  private timer?: number;

  constructor(
    private readonly name: string,
    private readonly manager: Manager | undefined,
    private readonly send: (message: object) => void,
  ) {}

  /** After a pause, have Python draw the still, and tell it which one the notebook holds. It answers if that is old. */
  check(): void {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      const [first] = this.stills();
      this.send({ type: "rest", have: first?.html.match(/data-picture="(\w+)"/)?.[1] });
    }, QUIET_MS);
  }

  /** Whether the notebook is open, and none of its cells has this table any more. */
  get erased(): boolean {
    const context = this.manager?.context;
    return Boolean(context?.model?.cells && context.isDisposed === false && this.stills().next().done);
  }

  put(data: object): void {
    for (const { outputs, index } of this.stills()) outputs.set(index, { ...outputs.get(index).toJSON(), data });
  }

  close(): void {
    window.clearTimeout(this.timer);
  }

  private *stills(): Generator<{ outputs: Outputs; index: number; html: string }> {
    for (const { outputs } of this.manager?.context?.model?.cells ?? []) {
      for (let index = 0; outputs && index < outputs.length; index++) {
        const html = String(outputs.get(index).data["text/html"] ?? "");
        if (html.startsWith(`<div class="tw-still ${this.name}"`)) yield { outputs, index, html };
      }
    }
  }
}
