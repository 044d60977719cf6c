/** The widget of a room, a class or a seat. It asks Python for all that it shows, so a notebook saves none of it. */
import "../together/panel.css";
import { render as draw } from "preact";
import { speak, t } from "../kit/text";
import type { Voice } from "../protocol/fixed.gen";
import type { TextFile } from "../protocol/replies.gen";
import type { Command, Ending, PanelState, Push } from "../protocol/server.gen";
import { download } from "../shell/saving";
import { ClassPanel } from "../together/ClassPanel";
import { RoomPanel } from "../together/RoomPanel";
import type { Sharing } from "./assets";
import { loadBundle } from "./bundle";
import { RemoteTable } from "./remote";
import { addSheets } from "./sheets";

interface Message {
  voice?: Voice;
  endings?: Record<Ending, string>;
  state?: PanelState;
  table?: Push;
  refusal?: string;
  file?: TextFile;
  /** The page that asked for the file. */
  for?: string;
}

interface Model {
  get(trait: "_bundle"): string | object;
  send(message: object): void;
  on(event: string, listener: (message: string) => void): void;
  off(event: string, listener: (message: string) => void): void;
}

async function render(context: Sharing & { model: Model; el: HTMLElement }): Promise<() => void> {
  const { model, el } = context;
  const { bundle, sheet } = await loadBundle(context, model.get("_bundle"));
  addSheets(el, sheet);
  const page = Math.random().toString(36).slice(2);
  const [frame, screen] = [document.createElement("div"), document.createElement("div")];
  el.append(frame, screen);
  let known: Message = {};
  const tell = (message: object) => {
    try {
      model.send(message);
    } catch {
      known = { ...known, state: undefined };
      paint();
    }
  };
  const table = new RemoteTable(screen, { mount: bundle.mount, send: (intent) => tell({ type: "table", intent }) });
  const command = (given: Command) => {
    known.refusal = undefined;
    tell({ type: "command", command: { ...given, page } });
  };
  const paint = () => {
    const { voice, state, refusal } = known;
    if (voice) speak(voice);
    const course = state?.course;
    screen.hidden = Boolean(state) && !(course?.answers || course?.watched);
    const Body = course ? ClassPanel : RoomPanel;
    draw(
      state ? (
        <section
          class="tw-panel-of-host"
          lang={voice?.lang}
          dir={voice?.rtl ? "rtl" : "ltr"}
          data-lm-suppress-shortcuts="true"
        >
          {(refusal || state.trouble) && <p role="alert">{refusal || state.trouble}</p>}
          <Body state={state} command={command} />
        </section>
      ) : (
        !table.isDrawn && <p>{t("Waiting for Python. If nothing comes, run this cell again.")}</p>
      ),
      frame,
    );
  };
  const hear = (text: string) => {
    const { table: push, file, ...message }: Message = JSON.parse(text);
    known = { ...known, ...message };
    if (file && message.for === page) download(file);
    if (push) table.hear(push);
    if (push?.end) table.cutOff(known.endings?.[push.end] ?? "");
    if (message.state || message.refusal || !known.state) paint();
  };
  model.on("msg:custom", hear);
  paint();
  tell({ type: "open" });
  return () => {
    model.off("msg:custom", hear);
    table.close();
    draw(null, frame);
    el.replaceChildren();
  };
}

export default { render };
