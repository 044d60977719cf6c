/** A card for each seat, and one for the spectators. */
import { useState } from "preact/hooks";
import { t } from "../kit/text";
import { Address, type PanelProps, Presence, Twice, WhoPlays } from "./parts";

export function RoomPanel({ state, command }: PanelProps) {
  return (
    <>
      <h3>{state.title}</h3>
      <p data-reach>{state.reach}</p>
      <div class="tw-invitations">
        {state.invitations.map((invitation) => (
          <Card key={invitation.seat} invitation={invitation} levels={state.levels} command={command} />
        ))}
      </div>
    </>
  );
}

function Card(
  props: Pick<PanelProps, "command"> & { invitation: PanelProps["state"]["invitations"][0]; levels: string[] },
) {
  const { invitation, command } = props;
  const { label, link, seat, bot, connected } = invitation;
  const [insisted, setInsisted] = useState(false);
  // Once a seat is taken, its code on a projector would only let rivals look at the hand.
  const covered = seat !== null && connected > 0 && !insisted;
  const which = seat === null ? {} : { seat };
  return (
    <div class="tw-invitation-card" data-seat={seat ?? "spectator"}>
      <h4>
        <bdi>{label}</bdi>
        {link && <Presence connected={connected > 0} />}
        {link && (seat === null || connected > 1) && connected > 0 && <span>{connected}</span>}
      </h4>
      {covered ? (
        <button type="button" data-action="show-link" onClick={() => setInsisted(true)}>
          {t("Show the link")}
        </button>
      ) : (
        <Address invitation={invitation} />
      )}
      {link && (
        <Twice action="renew" question={t("End the old link?")} onSure={() => command({ do: "renew", ...which })}>
          {t("New link")}
        </Twice>
      )}
      {seat !== null && (
        <WhoPlays
          name={label}
          bot={bot}
          levels={props.levels}
          onChoose={(level) => command({ do: "bot", seat, level })}
        />
      )}
    </div>
  );
}
