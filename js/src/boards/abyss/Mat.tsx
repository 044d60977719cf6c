/** One player's counters, hand, lords and locations. */
import type { MatForm } from "../../kit/board";
import { HandCount, size } from "../../kit/Hand";
import { Count, Icon } from "../../kit/Icon";
import { MatFrame } from "../../kit/MatFrame";
import { Piece } from "../../kit/Piece";
import { plural, t } from "../../kit/text";
import { classes } from "../../kit/util";
import { useAbyss } from "./data";
import { AllyChips, describeLord, LocationFace, locationClass } from "./faces";
import { Hand } from "./Hand";
import type { OwnedLord } from "./schema.gen";

const OWN_VERBS: Record<string, string> = { cover: "cover", traitor: "dismiss", summon: "dismiss", schemer: "dismiss" };

export function Mat({ seat, form }: { seat: number; form: MatForm }) {
  const near = form === "near";
  const { hides_points, hand, lords, locations, affiliated } = useAbyss().player(seat);
  const free = lords.filter((lord) => !lord.under);
  return (
    <MatFrame seat={seat} form={form} hidesPoints={hides_points} counts={<Counters seat={seat} near={near} />}>
      <div class="tw-belongings">
        {near && <Hand seat={seat} />}
        {!near && Array.isArray(hand) && hand.length > 0 && (
          <div class="tw-chips">
            <span class="tw-note">{t("Hand")}</span>
            <AllyChips allies={hand} handOf={seat} />
          </div>
        )}
        <div class="tw-holdings" data-place={`lords-${seat}`}>
          {locations.map((name) => (
            <Estate key={name} seat={seat} name={name} near={near} />
          ))}
          {free.map((lord) => (
            <Lordlet key={lord.name} seat={seat} owned={lord} />
          ))}
          {lords.length + affiliated.length === 0 && <span class="tw-note">{t("No lords yet")}</span>}
          {affiliated.length > 0 && (
            <div class="tw-chips tw-affiliated" data-place={`affiliated-${seat}`}>
              <span class="tw-note">{t("Affiliated")}</span>
              <AllyChips allies={affiliated} />
            </div>
          )}
        </div>
      </div>
    </MatFrame>
  );
}

function Counters({ seat, near }: { seat: number; near: boolean }) {
  const { board, player, components } = useAbyss();
  const { hand, pearls, keys, key_tokens, monster_tokens: tokens, token_points: worth } = player(seat);
  const keyLabel = t("Keys: {keys}, of which tokens: {tokens}. A location takes {needed}.", {
    keys,
    tokens: key_tokens,
    needed: components.keys_needed,
  });
  const tokenLabel = plural("{n} monster token", "{n} monster tokens", size(tokens));
  const tokenCount = (
    <Count icon="monster-token" place={`tokens-${seat}`} label={tokenLabel}>
      {size(tokens)}
      {worth > 0 && <span class="tw-note">{near ? t("worth {n}", { n: worth }) : `(${worth})`}</span>}
    </Count>
  );
  return (
    <>
      {!near && <HandCount seat={seat} hand={hand} />}
      <Count icon="pearl" place={`pearls-${seat}`} label={plural("{n} pearl", "{n} pearls", pearls)}>
        {pearls}
      </Count>
      <Count icon="key" place={`keys-${seat}`} label={keyLabel}>
        {keys}
        {near && <span class="tw-note">{t("of {n}", { n: components.keys_needed })}</span>}
      </Count>
      {board.phase === "hunter" && seat !== board.turn ? (
        <Piece place={`prey-${seat}`} class="tw-prey" label={tokenLabel} move={`hunt ${seat}`}>
          {tokenCount}
        </Piece>
      ) : (
        tokenCount
      )}
    </>
  );
}

/** A location with its lords tucked beneath it. */
function Estate({ seat, name, near }: { seat: number; name: string; near: boolean }) {
  const { view, board, location, player, justMoved } = useAbyss();
  const [tile, { lords, worth }] = [location(name), player(seat)];
  const trading = seat === view.to_move && ["illusionist", "exchange"].includes(board.phase);
  const label = t("{tile}: {formula}. Now worth {worth}.", {
    tile: tile.title,
    formula: tile.formula,
    worth: worth[name] ?? 0,
  });
  return (
    <span class="tw-estate">
      <Piece
        place={`estate-${name}`}
        class={locationClass(tile)}
        label={label}
        tooltip={label}
        move={trading ? `trade ${name}` : undefined}
        selected={trading && board.picked.includes(name)}
        unpick={`trade ${name}`}
        repick={trading ? `trade ${name}` : undefined}
        about={{ text: [label], rule: tile.rule }}
        last={justMoved(name, "claim", "swap", "trade")}
      >
        <LocationFace name={name} worth={worth[name]} brief />
      </Piece>
      <span class="tw-tucked">
        {lords
          .filter((lord) => lord.under === name)
          .map((lord, _, tucked) => (
            <Lordlet key={lord.name} seat={seat} owned={lord} nameless={tucked.length > (near ? 2 : 1)} />
          ))}
      </span>
    </span>
  );
}

function Lordlet({ seat, owned, nameless }: { seat: number; owned: OwnedLord; nameless?: boolean }) {
  const { view, board, lord: lookUp, justMoved } = useAbyss();
  const { name, under, assassinated } = owned;
  const lord = lookUp(name);
  const verb = seat === view.to_move ? OWN_VERBS[board.phase] : board.phase === "assassin" ? "assassinate" : undefined;
  const fate = under ? t("Beneath a location: only its points count.") : t("Assassinated: only its points count.");
  const label = under || assassinated ? `${describeLord(lord)} ${fate}` : describeLord(lord);
  return (
    <Piece
      place={`lord-${name}`}
      class={classes("tw-chip tw-lordlet", `tw-${lord.guild}`, assassinated && "tw-assassinated")}
      label={label}
      tooltip={label}
      move={verb && `${verb} ${name}`}
      selected={seat === view.to_move && board.picked.includes(name)}
      unpick={verb && `${verb} ${name}`}
      repick={verb && board.phase === "summon" ? `${verb} ${name}` : undefined}
      about={{ text: [label], rule: under ? "A37" : assassinated ? "A55" : lord.rule }}
      last={!under && justMoved(name, "recruit", "bribe", "summon", "scheme", "assassinate")}
    >
      <Icon name={assassinated ? "no" : lord.guild} />
      {!nameless && <span>{lord.title}</span>}
      <bdi>{lord.points}</bdi>
      {lord.keys > 0 && !under && !assassinated && <Icon name="key" class="tw-keyed" />}
    </Piece>
  );
}
