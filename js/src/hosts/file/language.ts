/** The one language of an exported file. It is chosen on any table or at the top of a course, and holds in every tab. */

import type { Payload } from "../../protocol/sharing.gen";
import { storage } from "./storage";

export class Language {
  /** Null until the reader chooses: each table is then as the file has it. */
  chosen: string | null = null;
  /** Whether another tab made the choice. That tab stores the reworded tables, so that no two tabs race to. */
  heard = false;
  private readonly key: string;
  private readonly buttons = document.querySelectorAll<HTMLElement>(".course-languages button");

  constructor(
    private readonly payload: Payload,
    private readonly changed: () => void,
  ) {
    this.key = `tablewidgets language ${location.pathname} ${payload.digest}`;
    try {
      this.show(storage().getItem(this.key));
    } catch {
      // Without storage a choice lasts as long as the page.
    }
    window.addEventListener("storage", ({ key, newValue }) => {
      if (key === this.key) this.change(newValue, true);
    });
    for (const button of this.buttons) button.onclick = () => this.choose(button.lang);
    document.querySelector(".course-languages")?.removeAttribute("hidden");
  }

  choose(lang: string): void {
    try {
      storage().setItem(this.key, lang);
    } catch {
      // As above.
    }
    this.change(lang, false);
  }

  private change(lang: string | null, heard: boolean): void {
    this.heard = heard;
    this.show(lang);
    this.changed();
  }

  private show(lang: string | null): void {
    const { statics, titles } = this.payload;
    const voice = Object.values(statics).find((each) => each.lang === lang);
    if (!voice) return;
    this.chosen = voice.lang;
    for (const words of document.querySelectorAll<HTMLElement>("[data-tw-lang]")) words.hidden = words.lang !== lang;
    for (const button of this.buttons) button.ariaPressed = String(button.lang === lang);
    if (!titles) return;
    document.title = titles[voice.lang] ?? document.title;
    Object.assign(document.documentElement, { lang, dir: voice.rtl ? "rtl" : "ltr" });
  }
}
