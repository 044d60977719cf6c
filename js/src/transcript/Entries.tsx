/** Every entry of a score sheet. A tap on a move or a draw corrects it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon, SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import type { EntryListing } from "../protocol/transcripts.gen";

export function Entries() {
  const session = useSession();
  const { at, players, transcript } = session.view;
  const [listing, setListing] = useState<EntryListing | null>(null);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    session.fetch({ type: "entry", do: "list" }, ({ data }) => data && setListing(data as EntryListing));
  }, [at, session.fixed.lang]);
  useLayoutEffect(() => {
    const row = box.current?.querySelector<HTMLElement>(".tw-waiting, li:last-child");
    if (box.current && row) box.current.scrollTop = row.offsetTop - box.current.clientHeight / 2;
  }, [listing]);
  const close = () => session.set({ sheet: null });
  const change = (entry: number, draw?: number) => () =>
    session.act({ type: "entry", do: "change", entry, ...(draw === undefined ? {} : { draw }) }, undefined, close);
  const pause = transcript?.pause;
  return (
    <>
      <section class="tw-sheet tw-entries" aria-label={t("Entries")} ref={box}>
        <ol>
          {listing?.entries.map(({ seat, label, draws, heading }, entry) => {
            const misfit = pause?.misfit && pause.entry === entry;
            return (
              <li
                key={entry}
                class={classes(entry >= listing.fitted && "tw-waiting", misfit && "tw-misfit")}
                data-entry={entry}
              >
                {heading && (
                  <h3 class="tw-note">
                    <Words spans={heading} />
                  </h3>
                )}
                {seat !== null && (
                  <span class="tw-who">
                    <SeatMark seat={seat} />
                    <bdi class="tw-shortened">{players[seat]?.name}</bdi>
                  </span>
                )}
                <button type="button" class="tw-pad-key" data-action="change-entry" onClick={change(entry)}>
                  <Words spans={label} />
                </button>
                {draws.map(({ index, label: drawn }) => (
                  <button type="button" class="tw-pad-key" data-draw={index} onClick={change(entry, index)}>
                    <Words spans={drawn} />
                  </button>
                ))}
                {misfit && (
                  <b>
                    <Icon name="no" /> {t("No longer fits")}
                  </b>
                )}
              </li>
            );
          })}
        </ol>
      </section>
      <div class="tw-row tw-entries-foot">
        <p class="tw-note">{t("Pick a move or a draw to correct it. The later entries are kept.")}</p>
        {pause?.misfit && (
          <Control action="drop-entries" onClick={() => session.act({ type: "entry", do: "drop" }, undefined, close)}>
            {t("Drop those that wait")}
          </Control>
        )}
        {!session.phone && (
          <Control action="close" onClick={close}>
            {t("Close")}
          </Control>
        )}
      </div>
    </>
  );
}
