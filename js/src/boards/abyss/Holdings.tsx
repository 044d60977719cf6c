/** A player's lords, locations and affiliated allies: as pieces, or in one line of icons. */
import { FaceDown, keyOf, UNKNOWN, Unknown } from "../../kit/FaceDown";
import { Icon, Tinted } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { t } from "../../kit/text";
import { Unchanged } from "../../kit/Unchanged";
import { classes } from "../../kit/util";
import { Card } from "./Card";
import { cardNames, faceDown, raceOf, useAbyss, worthOf } from "./data";
import { AllyChips, describeLord, LocationFace, locationClass } from "./faces";
import type { Location, Lord, OwnedLord } from "./schema.gen";

const OWN_VERBS: Record<string, string> = { cover: "cover", traitor: "dismiss", summon: "dismiss", schemer: "dismiss" };
/** The most pieces that have room for their names, on the nearest mat and in one line. */
const NAMED = { near: 6, line: 4 };

export function Holdings({ seat, whole }: { seat: number; whole: boolean }) {
  const { lords, locations, affiliated } = useAbyss().player(seat);
  const pieces = [
    ...locations.map((_, index) => <Estate key={`estate-${keyOf(locations, index)}`} seat={seat} index={index} />),
    ...lords.flatMap((lord, index) => {
      const key = keyOf(
        lords.map(({ name }) => name),
        index,
      );
      if (lord.name === UNKNOWN) return <UnknownLordlet key={key} seat={seat} id={key} />;
      return lord.under ? [] : <Lordlet key={key} seat={seat} owned={lord} />;
    }),
  ];
  const half = Math.max(2, Math.ceil(pieces.length / 2));
  return (
    <div class={classes("tw-holdings", pieces.length > NAMED.near && "tw-many")} data-place={`lords-${seat}`}>
      {pieces.length === 0 && <span class="tw-note">{t("No lords yet")}</span>}
      {[pieces.slice(0, half), pieces.slice(half)].map((row) => row.length > 0 && <div class="tw-held">{row}</div>)}
      {affiliated.length > 0 && (
        <div class={classes("tw-allies", !whole && "tw-shortened")} data-place={`affiliated-${seat}`}>
          <span class="tw-note">{t("Affiliated")}</span>
          <AllyChips allies={affiliated} />
        </div>
      )}
    </div>
  );
}

export function HoldingsInALine({ seat }: { seat: number }) {
  const { player, lord, location, components } = useAbyss();
  const { lords, locations, affiliated, worth } = player(seat);
  const races = [...new Set(affiliated.map(raceOf))];
  const named = lords.length + locations.length + races.length / 2 <= NAMED.line;
  const pip = (owned: OwnedLord) => {
    if (owned.name === UNKNOWN) return <Unknown class="tw-chip tw-lordlet" label={faceDown("lord")} />;
    const [card, label] = [lord(owned.name), describeOwned(lord(owned.name), owned)];
    return (
      <span class={lordletClass(card, owned)} {...picture(label)} data-place={`lord-${owned.name}`}>
        <Icon name={owned.assassinated ? "no" : card.guild} />
        {named && !owned.under && <span class="tw-shortened">{card.title}</span>}
      </span>
    );
  };
  const estate = (name: string, index: number) => (
    <>
      {name === UNKNOWN ? (
        <Unknown class="tw-chip tw-site" label={faceDown("location")}>
          <Icon name="location" />
        </Unknown>
      ) : (
        <span
          class="tw-chip tw-site"
          {...picture(describeEstate(location(name), worth[name]))}
          data-place={`estate-${name}`}
        >
          <Icon name="location" />
        </span>
      )}
      {lords.filter(({ under }) => under === keyOf(locations, index)).map(pip)}
    </>
  );
  const best = (race: string) => {
    const own = affiliated.filter((ally) => raceOf(ally) === race);
    return (
      <span class="tw-count" {...picture(`${t("Affiliated")}: ${cardNames(own)}`)}>
        <Tinted name={race} />
        {Math.max(...own.map(worthOf))}
      </span>
    );
  };
  return (
    <Unchanged while={[seat, lords, locations, affiliated, locations.map((name) => worth[name]), components]}>
      {() => (
        <div class="tw-one-line" data-place={`lords-${seat}`}>
          {lords.length + locations.length === 0 && <span class="tw-note">{t("No lords yet")}</span>}
          {locations.map(estate)}
          {lords.filter(({ under }) => !under).map(pip)}
          {races.length > 0 && (
            <span class="tw-best-allies tw-end" data-place={`affiliated-${seat}`}>
              {races.map(best)}
            </span>
          )}
        </div>
      )}
    </Unchanged>
  );
}

function picture(label: string) {
  return { role: "img", title: label, "aria-label": label } as const;
}

function describeEstate({ title, formula }: Location, worth = 0): string {
  return t("{tile}: {formula}. Now worth {worth}.", { tile: title, formula, worth });
}

function fateOf({ under, assassinated }: OwnedLord): string {
  if (under) return t("Beneath a location: only its points count.");
  return assassinated ? t("Assassinated: only its points count.") : "";
}

function describeOwned(lord: Lord, owned: OwnedLord): string {
  return `${describeLord(lord)} ${fateOf(owned)}`.trim();
}

function lordletClass({ guild }: Lord, { under, assassinated }: OwnedLord): string {
  return classes("tw-chip tw-lordlet", `tw-${guild}`, under && "tw-covered", assassinated && "tw-assassinated");
}

/** A location with its lords tucked beneath it. */
function Estate({ seat, index }: { seat: number; index: number }) {
  const { view, player, namings } = useAbyss();
  const { lords, locations } = player(seat);
  const id = keyOf(locations, index);
  return (
    <span class="tw-estate">
      {locations[index] === UNKNOWN ? (
        <FaceDown
          place={`estate-${seat}-${id}`}
          class="tw-location tw-compact"
          label={faceDown("location")}
          choices={seat === view.to_move ? namings("trade", locations) : []}
          rule="A75"
        >
          <LocationBack />
        </FaceDown>
      ) : (
        <OwnedLocation seat={seat} name={id} />
      )}
      <span class="tw-tucked">
        {lords
          .filter((lord) => lord.under === id)
          .map((lord) => (
            <Lordlet key={lord.name} seat={seat} owned={lord} />
          ))}
      </span>
    </span>
  );
}

/** On a mat, the icon tells it from a face-down lord. */
function LocationBack() {
  return (
    <span class="tw-count">
      <Icon name="location" />
      {UNKNOWN}
    </span>
  );
}

function OwnedLocation({ seat, name }: { seat: number; name: string }) {
  const { view, board, location, player, justMoved } = useAbyss();
  const [tile, { worth }] = [location(name), player(seat)];
  const trading = seat === view.to_move && ["illusionist", "exchange"].includes(board.phase);
  const label = describeEstate(tile, worth[name]);
  return (
    <Piece
      place={`estate-${name}`}
      class={`${locationClass(tile)} tw-compact`}
      label={label}
      tooltip={label}
      move={trading ? `trade ${name}` : undefined}
      selected={trading && board.picked.includes(name)}
      unpick={`trade ${name}`}
      repick={trading ? `trade ${name}` : undefined}
      about={{ text: [label], rule: tile.rule }}
      last={justMoved(name, "claim", "swap", "trade")}
    >
      <LocationFace name={name} worth={worth[name]} />
    </Piece>
  );
}

/** What a click on one of this seat's lords would do. */
function useVerb(seat: number): string | undefined {
  const { view, board } = useAbyss();
  return seat === view.to_move ? OWN_VERBS[board.phase] : board.phase === "assassin" ? "assassinate" : undefined;
}

function UnknownLordlet({ seat, id }: { seat: number; id: string }) {
  const { board, namings } = useAbyss();
  const verb = useVerb(seat);
  const inSight = board.players.flatMap(({ lords }) => lords.map(({ name }) => name));
  const aimedAt = verb !== "assassinate" || seat === board.victim;
  return (
    <FaceDown
      place={`lord-${seat}-${id}`}
      class="tw-chip tw-lordlet"
      label={faceDown("lord")}
      choices={aimedAt ? namings(verb, inSight) : []}
      rule="A74"
    />
  );
}

function Lordlet({ seat, owned }: { seat: number; owned: OwnedLord }) {
  const { view, board, lord: lookUp, justMoved } = useAbyss();
  const { name, under, assassinated } = owned;
  const lord = lookUp(name);
  const verb = useVerb(seat);
  const [label, fate] = [describeOwned(lord, owned), fateOf(owned)];
  const large = () => (
    <>
      <Card id={name} />
      {fate && <p class="tw-fate">{fate}</p>}
    </>
  );
  return (
    <Piece
      place={`lord-${name}`}
      class={lordletClass(lord, owned)}
      label={label}
      tooltip={label}
      move={verb && `${verb} ${name}`}
      selected={seat === view.to_move && board.picked.includes(name)}
      unpick={verb && `${verb} ${name}`}
      repick={verb && board.phase === "summon" ? `${verb} ${name}` : undefined}
      about={{ text: [label], rule: under ? "A37" : assassinated ? "A55" : lord.rule }}
      large={view.excerpt ? undefined : large}
      last={!under && justMoved(name, "recruit", "bribe", "summon", "scheme", "assassinate")}
    >
      <Icon name={assassinated ? "no" : lord.guild} />
      <span class="tw-shortened">{lord.title}</span>
      <bdi>{lord.points}</bdi>
      {lord.keys > 0 && !fate && <Icon name="key" class="tw-keyed" />}
    </Piece>
  );
}
