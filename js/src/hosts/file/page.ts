/** Brings an exported file to life: it paints every table at once, and starts the engine behind them. */

import type { Payload } from "../../protocol/sharing.gen";
import type { mount } from "../../shell/mount";
import { moduleAddress, unpack } from "./blocks";
import { Engine } from "./engine";
import { TableGroup } from "./group";
import { Language } from "./language";
import { tick } from "./ticks";

function blocks(): Record<string, string> {
  const all = [...document.querySelectorAll<HTMLElement>("script[data-tw-block]")];
  return Object.fromEntries(all.map((block) => [block.dataset.twBlock, block.textContent]));
}

async function open(): Promise<void> {
  const read = new Promise((done) => document.addEventListener("DOMContentLoaded", done)).then(blocks);
  const payload: Payload = await unpack(blocks().payload ?? "").json();
  const groups: TableGroup[] = [];
  const language = new Language(payload, () => {
    for (const group of groups) group.reword();
  });
  const engine = new Engine(language, () => {
    for (const group of groups) group.refresh();
  });
  const tickContents = () => tick(groups.flatMap((group) => group.lesson ?? []));
  engine.launch(payload, read);
  const table: { mount: typeof mount } = await import(moduleAddress(payload.code.table));
  for (const number of payload.groups.keys()) {
    groups.push(new TableGroup(number, payload, engine, table.mount, tickContents));
    tickContents();
    await new Promise((painted) => setTimeout(painted));
  }
}

const stuck = document.currentScript?.dataset.stuck;
open().catch((error) => {
  for (const slot of document.querySelectorAll(".tw-live:not(.tw-host)")) {
    slot.className = "tw-stuck";
    slot.textContent = `${stuck} (${error})`;
  }
});
