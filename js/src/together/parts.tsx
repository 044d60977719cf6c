/** Parts that a room's panel and a class's share. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { botName } from "../kit/levels";
import { t } from "../kit/text";
import type { Command, Invitation, PanelState } from "../protocol/server.gen";

export interface PanelProps {
  state: PanelState;
  command(given: Command): void;
}

/** For what cannot be undone: the first click only asks. */
export function Twice(props: { action: string; question: string; onSure(): void; children: ComponentChildren }) {
  const [asking, setAsking] = useState(false);
  const sure = ({ detail }: MouseEvent) => {
    if (detail > 1) return; // the second half of a double click
    setAsking(false);
    props.onSure();
  };
  return asking ? (
    <span class="tw-twice" role="alert">
      {props.question}
      <button type="button" data-action="confirm" onClick={sure}>
        {t("Yes")}
      </button>
      <button type="button" data-action="decline" onClick={() => setAsking(false)}>
        {t("Cancel")}
      </button>
    </span>
  ) : (
    <button type="button" data-action={props.action} onClick={() => setAsking(true)}>
      {props.children}
    </button>
  );
}

export function Address({ invitation: { link, code, label } }: { invitation: Invitation }) {
  if (!link || !code) return null;
  return (
    <>
      <img class="tw-qr" src={code} alt={t("QR code for {name}", { name: label })} />
      <input
        readOnly
        dir="ltr"
        value={link}
        aria-label={t("Link for {name}", { name: label })}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <a href={link} target="_blank" rel="noopener noreferrer">
        {t("Open the link")}
      </a>
    </>
  );
}

export function Presence({ connected }: { connected: boolean }) {
  const words = connected ? t("Connected") : t("Not connected");
  return (
    <span class="tw-presence" role="img" title={words} aria-label={words} data-connected={connected}>
      {connected ? "●" : "○"}
    </span>
  );
}

export function WhoPlays(props: {
  name: string;
  bot: string | null;
  levels: string[];
  onChoose(level: string | null): void;
}) {
  const { name, bot, levels } = props;
  return (
    <select
      name="player"
      aria-label={t("Who plays for {name}", { name })}
      value={bot ?? ""}
      onChange={({ currentTarget }) => props.onChoose(currentTarget.value || null)}
    >
      <option value="">{t("Person")}</option>
      {[...new Set([...levels, ...(bot ? [bot] : [])])].map((level) => (
        <option value={level} disabled={!levels.includes(level)}>
          {botName(level)}
        </option>
      ))}
    </select>
  );
}
