/** The earlier games and lessons' progress in this browser. Each has a key of its own, so tabs never write over each other's. */

import type { GameChanges } from "../../protocol/sharing.gen";
import { storage } from "./storage";

export class Games {
  private readonly prefix = `tablewidgets game ${location.pathname} `;
  /** What the engine knows the storage to hold. */
  private told = new Map<string, string>();
  private unwritten: GameChanges = {};

  get unkept(): boolean {
    return Object.keys(this.unwritten).length > 0;
  }

  owns(key: string | null): boolean {
    return key?.startsWith(this.prefix) ?? false;
  }

  /** The text under a name, for use before the engine has started. */
  read(name: string): string | null {
    try {
      return JSON.parse(storage().getItem(this.prefix + name) ?? "null")?.record ?? null;
    } catch {
      return null;
    }
  }

  /** At once, since the page may be closed before the engine has started. */
  remove(name: string): void {
    delete this.unwritten[name];
    try {
      storage().removeItem(this.prefix + name);
    } catch {
      // Nothing was stored.
    }
  }

  /** What has changed in the storage since the engine was last told. */
  news(): GameChanges {
    const news: GameChanges = {};
    try {
      const keys = Object.keys(storage()).filter((key) => key.startsWith(this.prefix));
      const now = new Map(keys.map((key) => [key.slice(this.prefix.length), storage().getItem(key) ?? "null"]));
      for (const name of new Set([...now.keys(), ...this.told.keys()])) {
        if (now.get(name) !== this.told.get(name)) news[name] = JSON.parse(now.get(name) ?? "null");
      }
      this.told = now;
    } catch {
      // Without storage the games last as long as the page, and the table says so.
    }
    return news;
  }

  write(changes: GameChanges): void {
    if (!Object.keys(changes).length) return;
    Object.assign(this.unwritten, changes);
    for (const [name, game] of Object.entries(this.unwritten)) {
      try {
        this.writeOne(name, game && JSON.stringify(game));
        delete this.unwritten[name];
      } catch {
        // It is tried again with the next change.
      }
    }
  }

  private writeOne(name: string, text: string | null): void {
    if (text === null) {
      storage().removeItem(this.prefix + name);
      this.told.delete(name);
    } else {
      storage().setItem(this.prefix + name, text);
      this.told.set(name, text);
    }
  }
}
