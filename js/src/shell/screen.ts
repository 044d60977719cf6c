/** Follows the room that a table has, and gives it the whole display on request. */
import { type Size, sizeFor, USUAL_SIZE } from "./layout";

/** A frame often takes its height from what it holds, so that height says nothing. */
const MOST_ROOM_IN_A_FRAME = 640;

export class Screen {
  size: Size = USUAL_SIZE;
  full = false;
  private closed = false;
  // Drawing changes the height, which an observer must not do while it is being called.
  private readonly resizing = new ResizeObserver(() => requestAnimationFrame(() => this.update()));

  constructor(
    private readonly el: HTMLElement,
    private readonly ownsWindow: boolean,
    private readonly changed: () => void,
  ) {
    window.addEventListener("resize", this.update);
    el.addEventListener("fullscreenchange", this.update);
    this.resizing.observe(el);
    this.measure();
  }

  /** Where the host forbids full screen, a popover fills the frame: no box round the table can clip that. */
  async toggle(): Promise<void> {
    const table = this.table;
    if (!table) return;
    if (table.matches(":fullscreen")) await document.exitFullscreen();
    else if (table.popover) table.popover = null;
    else {
      try {
        await table.requestFullscreen();
      } catch {
        table.popover = "manual";
        table.showPopover();
      }
    }
    this.update();
  }

  close(): void {
    this.closed = true;
    window.removeEventListener("resize", this.update);
    this.el.removeEventListener("fullscreenchange", this.update);
    this.resizing.disconnect();
  }

  private get table(): HTMLElement | null {
    return this.el.querySelector(":scope > .tw-table");
  }

  private readonly update = (): void => {
    if (this.closed) return;
    this.measure();
    this.changed();
  };

  private measure(): void {
    const { el, table } = this;
    const full = Boolean(table && (table.popover || table.matches(":fullscreen")));
    // The page keeps the table's place meanwhile.
    if (full !== this.full) el.style.minBlockSize = full ? `${this.size.height}px` : "";
    this.full = full;
    const framed = window.parent !== window;
    const room = framed ? Math.min(screen.height, MOST_ROOM_IN_A_FRAME) : document.documentElement.clientHeight;
    if (full || (this.ownsWindow && !framed)) this.size = sizeFor(window.innerWidth, window.innerHeight, true);
    else if (el.clientWidth) this.size = sizeFor(el.clientWidth, room, false);
  }
}
