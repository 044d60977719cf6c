/** The allies, locations and lords that a player has played: as cards, or summed up in one line. */
import { UNKNOWN } from "../../kit/FaceDown";
import { Icon, Tinted } from "../../kit/Icon";
import { plural, t, word } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { CardPiece } from "./CardPiece";
import { listed, named, usePhases } from "./data";
import { describe, Printed } from "./faces";

export function Holdings({ seat, form }: { seat: number; form: "small" | "tiny" }) {
  const { card, player, justMoved, phone } = usePhases();
  const { allies, locations, lords, worth } = player(seat);
  const cards = (ids: string[]) =>
    ids
      .toSorted((a, b) => card(a).colour.localeCompare(card(b).colour))
      .map((id) => <CardPiece key={id} id={id} form={form} place={`owned-${id}`} last={justMoved(id)} />);
  const labelled = form === "small";
  return (
    <div class={classes("tw-ph-holdings", !labelled && "tw-ph-packed", !labelled && phone && "tw-scrolls")}>
      <div class="tw-ph-line" data-place={`allies-${seat}`}>
        {!allies.length ? (
          <span class="tw-note">{t("No ally recruited")}</span>
        ) : (
          labelled && <span class="tw-note">{t("Allies")}</span>
        )}
        {cards(allies)}
      </div>
      <div class="tw-ph-line" data-place={`locations-${seat}`}>
        {labelled && <span class="tw-note">{t("Locations")}</span>}
        {cards(named(locations))}
        {times(locations.length - named(locations).length).map(() => (
          <Printed id={UNKNOWN} form={form} />
        ))}
        <Missing owned={locations.length} />
      </div>
      <div class="tw-ph-line" data-place={`lords-${seat}`}>
        {!lords.length &&
          (labelled ? (
            <span class="tw-note">{t("No lord yet")}</span>
          ) : (
            <Empty icon="ph-lord" label={t("No lord yet")} />
          ))}
        {lords.map((id) => (
          <CardPiece
            key={id}
            id={id}
            form={labelled ? "full" : "tiny"}
            worth={worth[id] ?? 0}
            place={`owned-${id}`}
            last={justMoved(id)}
          />
        ))}
      </div>
    </div>
  );
}

function Missing({ owned }: { owned: number }) {
  const n = usePhases().components.locations_to_end;
  const label = t("Room for a location: {n} end the game", { n });
  return (
    <>
      {times(n - owned).map(() => (
        <Empty icon="ph-location" label={label} />
      ))}
    </>
  );
}

function Empty({ icon, label }: { icon: string; label: string }) {
  return (
    <span class="tw-slot" role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}

/** How many allies of each colour, how near the locations are to ending the game, and what the lords score. */
export function Summary({ seat }: { seat: number }) {
  const { components, card, player } = usePhases();
  const { allies, locations, lords, worth } = player(seat);
  const names = (ids: string[]) => listed(ids.map((id) => card(id).name));
  const explored = plural("{n} location", "{n} locations", locations.length);
  const lieges = lords.map((id) => t("{lord} Now worth {worth}.", { lord: describe(card(id)), worth: worth[id] ?? 0 }));
  const spoken = (label: string) => ({ role: "img", "aria-label": label, title: label }) as const;
  return (
    <div class="tw-ph-summary">
      <span data-place={`allies-${seat}`}>
        {!allies.length && <span class="tw-note tw-shortened">{t("No ally recruited")}</span>}
        {[...new Set(allies.map((id) => card(id).colour))].sort().map((colour) => {
          const own = allies.filter((id) => card(id).colour === colour);
          const label = t("Colour {colour}: {cards}", { colour: word(colour), cards: names(own) });
          return (
            <span key={colour} class="tw-count" {...spoken(label)}>
              <Tinted name={`ph-${colour}`} />
              {own.length}
              {/* Marks and flights that are meant for a card find the count that it is in. */}
              {own.map((id) => (
                <i data-place={`owned-${id}`} />
              ))}
            </span>
          );
        })}
      </span>
      <span class="tw-ph-pips" data-place={`locations-${seat}`} {...spoken(explored)}>
        <Icon name="ph-location" />
        {times(Math.max(locations.length, components.locations_to_end)).map((index) => {
          const id = locations[index];
          if (id === UNKNOWN) return <i class="tw-ph-location" />;
          return <i class={id && `tw-ph-${card(id).colour}`} data-place={id && `owned-${id}`} />;
        })}
      </span>
      <span
        class={classes("tw-count", lords.length ? "tw-ph-liege" : "tw-note")}
        data-place={`lords-${seat}`}
        {...spoken(lieges.join(" ") || t("No lord yet"))}
      >
        <Icon name="ph-lord" />
        {lords.length
          ? lords.map((id, index) => <span data-place={`owned-${id}`}>{`${index ? "+" : ""}${worth[id]}`}</span>)
          : "–"}
      </span>
    </div>
  );
}
