/** The page behind every link: a form for a learner's name, a table, or why there is none. */
import "./guest.css";
import type { Ending, Hello, Push } from "../../protocol/server.gen";
import type { mount } from "../../shell/mount";
import { RemoteTable } from "../remote";
import { Memory } from "./memory";
import { Socket } from "./socket";

type Words = Record<Ending | "connecting" | "name" | "start" | "note" | "language" | "dir", string>;

const PROTOCOL = 1;
const LONGEST_NAME = 40;
/** After these, what is on the table is no longer this person's to see. */
const FINAL: Ending[] = ["replaced", "version"];

const languages: Record<string, Words> = JSON.parse(document.getElementById("words")?.textContent ?? "{}");
const main = document.body.appendChild(document.createElement("main"));
const link = location.hash.slice(1);
const memory = new Memory(link);
const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in languages);
let lang = memory.lang ?? preferred ?? "en";
let typed: string | undefined;
let ending: Ending | undefined;

function words(): Words {
  Object.assign(document.documentElement, { lang, dir: languages[lang]?.dir });
  return languages[lang] as Words;
}

function element<K extends keyof HTMLElementTagNameMap>(tag: K, given: object, ...children: (Node | string)[]) {
  const made = Object.assign(document.createElement(tag), given);
  made.append(...children);
  return made;
}

function showAlone(...nodes: Node[]): void {
  table.close();
  main.replaceChildren(...nodes);
}

function say(text: string): void {
  showAlone(element("p", { className: "guest-note", role: "status" }, text));
}

function hello(): Hello {
  const name = typed ?? memory.name;
  const learner = name === undefined ? {} : { name, secret: memory.secretOf(name) };
  return { type: "hello", protocol: PROTOCOL, link, lang, serial: table.serial, ...learner };
}

function askName(refusal: string): void {
  const input = element("input", { name: "name", required: true, maxLength: LONGEST_NAME, dir: "auto" });
  const earlier = main.querySelector("input")?.value;
  input.value = earlier ?? typed ?? memory.name ?? "";
  // Only a click on Start may ask again, or this page would take the name the moment that the teacher frees it.
  typed = undefined;
  if (refusal) memory.change({ name: undefined });
  const choice = element(
    "select",
    { name: "lang", ariaLabel: words().language, onchange: () => reword(choice.value) },
    ...Object.entries(languages).map(([value, { language }]) => element("option", { value }, language)),
  );
  choice.value = lang;
  const reword = (chosen: string) => {
    lang = chosen;
    askName("");
  };
  const onsubmit = (event: Event) => {
    event.preventDefault();
    typed = input.value;
    socket.send(hello());
  };
  showAlone(
    element(
      "form",
      { className: "guest-form", onsubmit },
      element("label", {}, words().name, input),
      element("p", { role: "alert" }, refusal),
      element("button", { type: "submit" }, words().start),
      element("p", {}, words().note),
      choice,
    ),
  );
  input.focus();
}

function hear(push: Push): void {
  if (push.end) {
    // A server that has stopped, or no longer knows the link, does not undo the reason that it gave.
    const known = ending && ["replaced", "closed"].includes(ending) && ["lost", "unknown"].includes(push.end);
    ending = known ? ending : push.end;
    const text = words()[ending ?? "lost"];
    if (table.isDrawn && !FINAL.includes(push.end)) table.cutOff(text);
    else say(text);
    if (push.end === "replaced") memory.change({ name: undefined });
    document.title = text;
    return;
  }
  ending = undefined;
  if (push.ask_name !== undefined) askName(push.ask_name);
  if (push.admitted) {
    memory.admit(push.admitted.name, push.admitted.secret);
    typed = undefined;
  }
  if (push.fixed) {
    lang = push.fixed.lang;
    memory.change({ lang });
  }
  if (push.title || push.ask_name !== undefined) document.title = push.title ?? words().name;
  words();
  table.hear(push);
}

function signOut(): void {
  memory.change({ name: undefined });
  socket.connect();
}

main.append(element("p", { className: "guest-note" }, words().connecting));
const bundle: { mount: typeof mount } = await import(new URL("table.js", location.href).href);
const table = new RemoteTable(main, { ...bundle, send: (message) => socket.send(message), ownsWindow: true, signOut });
const socket: Socket = new Socket(hello, hear);
// Two links to one server differ only after the #, so the browser would keep the old seat.
window.addEventListener("hashchange", () => location.reload());
