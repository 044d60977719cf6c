/** Takes the position or the record out, and puts either in. Both hold secrets, so each comes only on a click. */
import { useRef, useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { CopyButton } from "../kit/CopyButton";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import { download, SANDBOXED } from "../shell/saving";

const LARGEST_BYTES = 5_000_000;

interface Exported {
  name: string;
  text: string;
  at: number;
}

export function Record() {
  const session = useSession();
  const [exported, setExported] = useState<Exported | null>(null);
  const ask = (what: "position" | "record") => () =>
    session.act({ type: "export", what }, undefined, ({ data }) =>
      setExported({ ...(data as Exported), at: session.view.at }),
    );
  return (
    <div class="tw-record">
      <section>
        <div class="tw-tools">
          <Control action="position" onClick={ask("position")}>
            {t("Show the position")}
          </Control>
          <Control action="record" onClick={ask("record")}>
            {t("Show the record")}
          </Control>
        </div>
        {exported?.at === session.view.at ? (
          <>
            <textarea readOnly aria-label={exported.name} value={exported.text} />
            <div class="tw-tools">
              <CopyButton text={exported.text} label={t("Copy")} />
              {!SANDBOXED && (
                <Control action="download" onClick={() => download(exported)}>
                  {t("Download")}
                </Control>
              )}
            </div>
          </>
        ) : (
          <p class="tw-note">{t("Both show every hidden card, and a record also fixes the draws to come.")}</p>
        )}
      </section>
      <Paste />
    </div>
  );
}

function Paste() {
  const session = useSession();
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const refuse = (text: string) => session.set({ notice: { kind: "refusal", text: [text] } });
  const tooLarge = t("A record has at most 5 MB, and this one is larger.");
  const open = (text: string) =>
    text.length > LARGEST_BYTES ? refuse(tooLarge) : session.startGame({ type: "open", text });
  const openFile = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      if (file.size > LARGEST_BYTES) refuse(tooLarge);
      else open(decode(new Uint8Array(await file.arrayBuffer())));
    } catch {
      refuse(t("{name} cannot be read as text. Save it as UTF-8.", { name: file.name }));
    }
    input.value = "";
  };
  return (
    <section>
      <textarea
        ref={field}
        name="paste"
        spellcheck={false}
        aria-label={t("A record or a position to open")}
        placeholder={t("Paste a record or a position here")}
      />
      <div class="tw-tools">
        <Control action="open" kind="tw-primary" onClick={() => open(field.current?.value ?? "")}>
          {t("Open it")}
        </Control>
        <Control action="open-file" onClick={() => picker.current?.click()}>
          {t("Open a file")}
        </Control>
        <input ref={picker} type="file" hidden onChange={(event) => openFile(event.currentTarget)} />
      </div>
    </section>
  );
}

/** As `tw.load` reads a file: UTF-8, or UTF-16 with a byte order mark or without. */
function decode(bytes: Uint8Array): string {
  const mark = bytes.slice(0, 2).join();
  const [little, big] = [mark === "255,254" || bytes[1] === 0, mark === "254,255" || bytes[0] === 0];
  const encoding = little ? "utf-16le" : big ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}
