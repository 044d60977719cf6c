/** A table whose presenter is on a server: it draws what is pushed to it, whatever carries that. */
import type { Fixed } from "../protocol/fixed.gen";
import type { Push } from "../protocol/server.gen";
import type { View } from "../protocol/views.gen";
import type { mount } from "../shell/mount";
import type { Session } from "../shell/session";

interface Setting {
  mount: typeof mount;
  send(message: object): void;
  ownsWindow?: boolean;
  signOut?(): void;
}

export class RemoteTable {
  private session?: Session;
  private view?: View;
  private fixed?: Fixed;
  /** Why there is no connection. */
  private outage: string | null = null;

  constructor(
    private readonly el: HTMLElement,
    private readonly setting: Setting,
  ) {}

  get serial(): number {
    return this.view?.serial ?? 0;
  }

  get isDrawn(): boolean {
    return this.session !== undefined;
  }

  hear({ fixed, view, reply }: Push): void {
    this.fixed = fixed ?? this.fixed;
    if (view && this.fixed) {
      const wasOut = this.outage !== null;
      [this.view, this.outage] = [view, null];
      if (!this.session) this.draw(view, this.fixed);
      else {
        if (wasOut) this.session.forgetIntents();
        this.session.receiveView();
      }
    }
    if (reply) this.session?.receiveReply(reply);
  }

  cutOff(why: string): void {
    this.outage = why;
    this.session?.forgetIntents();
    this.session?.refresh();
  }

  close(): void {
    this.session?.close();
    this.session = undefined;
  }

  private draw(view: View, fixed: Fixed): void {
    const { mount, send, ownsWindow, signOut } = this.setting;
    this.el.replaceChildren();
    this.session = mount(this.el, {
      view: () => this.view ?? view,
      fixed: () => this.fixed ?? fixed,
      send: (intent) => {
        if (this.outage !== null) throw new Error(this.outage);
        send(intent);
      },
      outage: () => this.outage,
      ownsWindow,
      signOut,
    });
  }
}
