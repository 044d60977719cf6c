/**
 * The script in each replay's HTML. It defines an element that draws itself wherever a page puts it, in a shadow
 * root, where the page's styles do not reach.
 */
import type { Session } from "../../shell/session";
import { moduleAddress, unpack } from "../file/blocks";
import { fitMarimosFrame } from "./marimo";
import type { showReplay } from "./player";

/** Python wraps this script in a function that takes the two. */
declare const TAG: string;
declare const BUNDLE: string;

const ON_ITS_OWN = ":host { all: initial; display: block; color-scheme: inherit; }";
/** Hosts whose dark themes set no colour scheme. */
const DARK_PAGE = '[data-jp-theme-light="false"], .quarto-dark';

interface Bundle {
  show: typeof showReplay;
  css: string;
}
let bundle: Promise<Bundle> | undefined;

async function load(): Promise<Bundle> {
  const { code, css } = await unpack(BUNDLE).json();
  return { show: (await import(moduleAddress(code))).showReplay, css };
}

class ReplayElement extends HTMLElement {
  private ready?: Promise<() => Session>;
  private session?: Session;

  async connectedCallback(): Promise<void> {
    this.ready ??= this.prepare();
    const draw = await this.ready;
    if (this.isConnected) this.session ??= draw();
  }

  disconnectedCallback(): void {
    this.session?.close();
    this.session = undefined;
  }

  /** The shadow root hides the still, so it comes last. */
  private async prepare(): Promise<() => Session> {
    bundle ??= load();
    const [{ show, css }, data] = await Promise.all([bundle, unpack(this.dataset.replay ?? "").json()]);
    const [style, box] = [document.createElement("style"), document.createElement("div")];
    style.textContent = ON_ITS_OWN + css;
    style.dataset.twSheet = TAG;
    fitMarimosFrame();
    if (this.closest(DARK_PAGE) && !getComputedStyle(this).colorScheme.includes("dark")) box.style.colorScheme = "dark";
    this.dataset.lmSuppressShortcuts = "true";
    const draw = show(data, this.matches(".tw-filling > .tw-replay > *"));
    this.attachShadow({ mode: "open" }).append(style, box);
    return () => draw(box);
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, ReplayElement);
