/** Brings an exported file to life: it paints every table at once, and starts the engine behind them. */
import type { mount } from "../../shell/mount";
import { moduleAddress, unpack } from "./blocks";
import { Engine } from "./engine";
import { Language } from "./language";
import { Party } from "./party";
import type { Cargo } from "./protocol";
import { tick } from "./ticks";

function blocks(): Record<string, string> {
  const all = [...document.querySelectorAll<HTMLElement>("script[data-tw-block]")];
  return Object.fromEntries(all.map((block) => [block.dataset.twBlock, block.textContent]));
}

async function open(): Promise<void> {
  const read = new Promise((done) => document.addEventListener("DOMContentLoaded", done)).then(blocks);
  const cargo: Cargo = await unpack(blocks().cargo ?? "").json();
  const parties: Party[] = [];
  const language = new Language(cargo, () => {
    for (const party of parties) party.reword();
  });
  const engine = new Engine(language, () => {
    for (const party of parties) party.refresh();
  });
  const tickContents = () => tick(parties.flatMap((party) => party.lesson ?? []));
  engine.launch(cargo, read);
  const table: { mount: typeof mount } = await import(moduleAddress(cargo.code.table));
  for (const number of cargo.parties.keys()) {
    parties.push(new Party(number, cargo, engine, table.mount, tickContents));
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
