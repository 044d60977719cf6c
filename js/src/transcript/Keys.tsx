/** The keys for moves, under whoever may make them, and the palette of what may have been drawn. */
import { useSession } from "../kit/context";
import { SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { plainWords, Words } from "../kit/Words";
import type { Decider, Key, Palette } from "../protocol/transcripts.gen";

const UNKNOWN = "?";

export function Deciders({ deciders }: { deciders: Decider[] }) {
  const session = useSession();
  const { players } = session.view;
  return (
    <div class="tw-deciders">
      {deciders.map(
        ({ seat, groups, duty }, decider) =>
          (duty || groups.length > 0) && (
            <fieldset key={decider} class={`tw-decider tw-seat-${seat}`} data-decider={decider} data-seat={seat}>
              <legend class="tw-spoken">{players[seat]?.name}</legend>
              <span class="tw-who" aria-hidden="true">
                <SeatMark seat={seat} />
                <bdi class="tw-shortened">{players[seat]?.name}</bdi>
              </span>
              {groups.map(({ heading, keys }) =>
                keys.map((each, index) => {
                  const key = (
                    <KeyButton
                      shown={each}
                      data-move={each.value}
                      onClick={() => session.act({ type: "entry", do: "move", decider, move: each.value })}
                    />
                  );
                  // A heading stays on the line of its first key.
                  return index || !heading.length ? (
                    key
                  ) : (
                    <span class="tw-headed">
                      <span class="tw-note">
                        <Words spans={heading} />
                      </span>
                      {key}
                    </span>
                  );
                }),
              )}
              {duty && (
                <KeyButton
                  shown={{ value: "", label: [...duty, "…"] }}
                  data-action="skip-to"
                  onClick={() => session.act({ type: "entry", do: "skip", decider })}
                />
              )}
            </fieldset>
          ),
      )}
    </div>
  );
}

export function Outcomes({ palette, typed, onEntered }: { palette: Palette; typed: string; onEntered(): void }) {
  const session = useSession();
  const { caption, columns } = palette;
  const sought = typed.trim().toLowerCase();
  const found = (each: Key | null) =>
    each && `${each.value} ${plainWords(each.name ?? each.label, session.view.players)}`.toLowerCase().includes(sought);
  // A grid keeps every key in its place, where the thumb has learnt to find it.
  const keys = columns ? [...palette.keys] : palette.keys.filter(found);
  if (keys.at(-1) === null) keys.pop();
  const key = (each: Key) => (
    <KeyButton
      key={each.value}
      shown={each}
      data-outcome={each.value}
      onClick={() => session.act({ type: "entry", do: "draw", text: each.value }, undefined, onEntered)}
    />
  );
  return (
    <>
      {caption.length > 0 && (
        <p class="tw-note">
          <Words spans={caption} />
        </p>
      )}
      <div
        class={classes("tw-outcomes", columns > 0 && "tw-gridded", keys.length > 48 && "tw-dense")}
        style={{ "--tw-columns": columns }}
      >
        {keys.map((each) => (each ? key(each) : <i />))}
        {key({ value: UNKNOWN, label: [t("Don’t know")] })}
      </div>
    </>
  );
}

function KeyButton({ shown, ...attributes }: { shown: Key; onClick(): void }) {
  const { players } = useSession().view;
  const [first] = shown.label;
  const name = shown.name && plainWords(shown.name, players);
  const icon = typeof first === "object" && "icon" in first && first.icon;
  return (
    <button
      type="button"
      class={classes("tw-pad-key", icon && `tw-hued tw-${icon}`)}
      title={name}
      aria-label={name}
      aria-disabled={shown.spent}
      {...attributes}
    >
      <Words spans={shown.label} />
    </button>
  );
}
