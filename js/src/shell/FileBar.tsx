/** Only in an exported file: how the engine is doing, and the reader's own game. */
import { useState } from "preact/hooks";
import { Clamped } from "../kit/Clamped";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import type { FileState } from "./host";
import { SANDBOXED } from "./saving";

export function FileBar({ file }: { file: FileState }) {
  const session = useSession();
  const [asking, setAsking] = useState(false);
  const doubting = asking && file.reset;
  const { lesson } = session.view;
  const question = lesson
    ? t("Forget your progress in “{title}”?", { title: lesson.title || session.fixed.title })
    : t("Forget all that you have done on this table?");
  return (
    <div class="tw-file" data-engine={engineState(file)}>
      <span role="status" class={file.unkept || SANDBOXED ? "tw-warning" : "tw-note"}>
        {doubting ? question : status(file, session.clicked)}
      </span>
      {doubting ? (
        <>
          <Control key="reset" action="keep" onClick={() => setAsking(false)}>
            {t("Cancel")}
          </Control>
          <Control action="confirm-reset" kind="tw-primary" onClick={doubting}>
            {t("Reset")}
          </Control>
        </>
      ) : (
        <>
          {file.reset && (
            <Control key="reset" action="reset" kind="tw-quiet" onClick={() => setAsking(true)}>
              {t("Reset")}
            </Control>
          )}
          {lesson && (
            <Control action="hand-in" kind="tw-quiet" onClick={() => session.set({ sheet: "hand-in", pane: null })}>
              {t("Hand in")}
            </Control>
          )}
          <Control action="download-record" kind="tw-quiet" onClick={() => session.save({ type: "download" })}>
            {SANDBOXED ? t("Show the record") : t("Download the game")}
          </Control>
          {session.size.fills && (
            <Control action="licences" kind="tw-quiet" onClick={file.showLicences}>
              {t("Licences")}
            </Control>
          )}
        </>
      )}
    </div>
  );
}

/** On a phone the bar is among the tabs, and only what cannot wait shows elsewhere. */
export function FileWarning({ file }: { file: FileState }) {
  const { clicked } = useSession();
  const urgent = file.unkept || SANDBOXED || (file.starting && clicked);
  return (
    <p class="tw-file-warning tw-warning" role="status" data-engine={engineState(file)}>
      {urgent && <Clamped>{status(file, clicked)}</Clamped>}
    </p>
  );
}

function engineState({ failure, starting }: FileState): string {
  return failure ? "failed" : starting ? "starting" : "ready";
}

export function failureText({ kind, why }: NonNullable<FileState["failure"]>): string {
  if (kind === "damaged") return t("This file is damaged or incomplete, so it cannot play. Ask for a new copy.");
  return kind === "unreachable"
    ? t("The engine at {address} is out of reach or damaged. Go online and reload, or ask for the offline file.", {
        address: why,
      })
    : t("The engine has stopped ({why}). Reload the page, or try another browser.", { why });
}

function status({ starting, failure, unkept, reset }: FileState, clicked: boolean): string {
  if (failure) return "";
  if (starting) return clicked ? t("Starting the engine. Your click is kept.") : t("Starting the engine…");
  if (SANDBOXED) {
    return t(
      "This viewer keeps nothing. Download the file and open it in a browser, or copy the record before you leave.",
    );
  }
  if (unkept) return t("This browser cannot keep your game. Download it before you leave.");
  return reset ? t("Your game is kept in this browser.") : "";
}
