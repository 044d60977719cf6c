"""Each verb's own check, for a move that is tried at a moment when such moves are made."""

from functools import reduce

from ....core.moves import Move
from ....core.unknown import signs_in
from ....text.errors import Refusal, no
from ....text.messages import Param, Seat, Text, msg, plural, series, word
from .. import words as w
from ..components import COURT_SIZE, KEY, KEYS_NEEDED, MONSTER, TRACK_SLOTS
from ..engine import DECISIONS
from ..engine.exploring import ally_price, reward_level
from ..engine.powers import ready_powers
from ..payments import Terms, best_value, may_affiliate, pearls_due, race_totals, races_of, terms_for
from ..state import AbyssState, Player, harming


class Tried:
    """A move being tried by the seat to move."""

    def __init__(self, s: AbyssState, move: Move) -> None:
        self.s, self.c, self.player = s, s.components, s.players[s.actor]
        self.move, self.target = move, move.args[0] if move.args else ""
        self.phase, self.about = s.pending[-1].phase, s.pending[-1].about

    @property
    def source(self) -> Text:
        """The name of the lord whose power is being decided on."""
        return word(self.s.lord_behind(self.s.pending[-1]).name)


def no_such_power(rule: str) -> Refusal:
    return no(rule, "No card in this game has that power.")


def _empty_pile(t: Tried, rule: str) -> Refusal | None:
    return None if t.s.council[t.target] else no(rule, "The {pile} is empty.", pile=w.pile(t.target))


def _not_at_court(t: Tried, rule: str) -> Refusal | None:
    return None if t.target in t.s.court else no(rule, "The {lord} is not at court.", lord=w.named(t.target))


def _not_in_hand(t: Tried, rule: str) -> Refusal | None:
    if t.target in t.player.hand:
        return None
    if signs_in(t.player.hand):
        return no(rule, "You hold no {ally}, and none of your unknown cards can be one.", ally=w.card(t.target))
    if t.target in t.s.picked:
        return no(rule, "You have already picked every {ally} that you hold.", ally=w.card(t.target))
    if t.move.verb == "pay" and t.target in t.player.affiliated:
        return no(rule, "Your {ally} is affiliated, and only cards in hand can pay.", ally=w.card(t.target))
    return no(rule, "You hold no {ally}.", ally=w.card(t.target))


def _not_active(t: Tried, lord: str, rule: str) -> Refusal | None:
    if lord not in t.player.lords:
        return no(rule, "You do not own the {lord}.", lord=w.named(lord))
    if lord not in t.player.active and lord not in t.player.covered:
        return no("A55", "The {lord} is assassinated, so its power and key are gone.", lord=w.named(lord))
    return _not_free(t.player, lord)


def _not_free(owner: Player, lord: str) -> Refusal | None:
    if lord not in owner.covered:
        return None
    return no("A37", "The {lord} lies beneath {tile} for good.", lord=w.named(lord), tile=w.named(owner.covered[lord]))


# Plotting, exploring and the council (A10-A24)


def plot(t: Tried) -> Refusal | None:
    if len(t.s.court) >= COURT_SIZE:
        return no("A10", "The court is full: it holds {n} lords already.", n=len(t.s.court))
    if not t.s.lord_deck:
        return no("A10", "The lord deck is empty.")
    return None if t.player.pearls else no("A10", "Plotting costs {price}, and you have none.", price=w.pearls(1))


def unsold(t: Tried) -> Refusal:
    if t.s.track[-1] == MONSTER:
        return no("A13", "A monster is never for sale.")
    text = msg("Every rival has passed, has already bought or cannot pay {price}, so {ally} is no longer for sale.")
    return Refusal("A19", text.given(price=w.pearls(ally_price(t.s)), ally=w.card(t.s.track[-1])))


def take(t: Tried) -> Refusal | None:
    if t.s.track[-1] == MONSTER:
        return no("A13", "The newest card is a monster, which is fought or left, never taken.")
    return None


def go_on(t: Tried) -> Refusal | None:
    if len(t.s.track) < TRACK_SLOTS:
        return None
    if t.s.track[-1] == MONSTER:
        return no("A14", "Slot {n} is the last, so its monster must be fought.", n=TRACK_SLOTS)
    return no("A14", "Slot {n} is the last, so {ally} must be taken.", n=TRACK_SLOTS, ally=w.card(t.s.track[-1]))


def fight(t: Tried) -> Refusal | None:
    s, wanted = t.s, t.c.moves.reward_of[t.move]
    if s.track[-1] != MONSTER:
        return no("A11", "Only the newest card can be fought, and {ally} is no monster.", ally=w.card(s.track[-1]))
    level = reward_level(s.players, s.actor, s.threat)
    if wanted not in t.c.rewards[level]:
        # Each "or" is spelt out, because an option can itself be a list.
        row = reduce(lambda a, b: msg("{first}, or {second}", first=a, second=b), map(w.reward, t.c.rewards[level]))
        if level == s.threat:
            return no("A22", "Threat {threat} gives {row}.", threat=s.threat, row=row)
        text = msg("A rival’s {lord} lowers threat {threat} to {level}, which gives {row}.")
        lord = word(harming(s.players, s.actor, "lower_threat")[0].name)
        return Refusal("A57", text.given(lord=lord, threat=s.threat, level=level, row=row))
    if wanted.tokens > len(s.token_supply):
        tokens, left = plural("{n} monster token", "{n} monster tokens", wanted.tokens), w.amount(len(s.token_supply))
        return no("A23", "That reward takes {tokens}, and the supply holds {left}.", tokens=tokens, left=left)
    return None


def council(t: Tried) -> Refusal | None:
    return _empty_pile(t, "A24")


# Paying for a lord (A25-A30)


def recruit(t: Tried) -> Refusal | None:
    if refusal := _not_at_court(t, "A25"):
        return refusal
    if signs_in(t.player.hand):
        text = msg("The {lord} costs {price} in {races}, which you cannot pay whatever your unknown cards are.")
        return Refusal("A28", text.given(**_asked(t, t.target)[1]))
    (terms, words), totals = _asked(t, t.target), race_totals(t.c, t.player.hand)
    if terms.required_race and terms.required_race not in totals:
        return no("A27", "The {lord} must be paid in {race}, and you hold none.", **words)
    if (value := best_value(terms, totals)) is None:
        return no("A26", "The {lord} takes exactly {races}, and you hold {n}.", **words, n=w.amount(len(totals)))
    if value + t.player.pearls < terms.price:
        return no("A28", "The {lord} costs {price}, and you can pay at most {most}.", **words, most=_most(t, value))
    return None


def pay(t: Tried) -> Refusal | None:
    if refusal := _not_in_hand(t, "A25"):
        return refusal
    (terms, words), races = _asked(t, t.about), races_of(t.c, (*t.s.picked, t.target))
    words["ally"] = w.card(t.target)
    if len(races) > terms.races:
        return no("A26", "The {lord} takes exactly {races}, and {ally} would make {n}.", **words, n=len(races))
    if signs_in(t.player.hand):
        text = msg("With {ally} you could not pay for the {lord}, whatever your unknown cards are.")
        return Refusal("A28", text.given(**words))
    value = best_value(terms, race_totals(t.c, t.player.hand + t.s.picked), races)
    if value is None and terms.races == 1:
        return no("A27", "The {lord} takes only {race}, not {ally}.", **words)
    if value is None:
        text = msg("The {lord} takes exactly {races}, and {ally} would leave no room for the {race} that it requires.")
        return Refusal("A27", text.given(**words))
    if value + t.player.pearls < terms.price:
        words["most"] = _most(t, value)
        return no("A28", "The {lord} costs {price}, and with {ally} you could pay at most {most}.", **words)
    return None


def confirm(t: Tried) -> Refusal | None:
    (terms, words), races = _asked(t, t.about), races_of(t.c, t.s.picked)
    if len(races) != terms.races:
        return no("A26", "The {lord} takes exactly {races}, and you have picked {n}.", **words, n=w.amount(len(races)))
    if (due := pearls_due(t.c, terms, t.s.picked)) > t.player.pearls:
        text = msg("The cards picked cover {value} of {price}, which leaves {due} to pay, and you have {n}.")
        text = text.given(value=terms.price - due, price=terms.price, due=w.pearls(due), n=w.amount(t.player.pearls))
        return Refusal("A28", text)
    return None


def affiliate(t: Tried) -> Refusal | None:
    if t.target not in t.s.picked:
        return no("A30", "You affiliate one of the cards paid, and {ally} is not among them.", ally=w.card(t.target))
    if t.target not in may_affiliate(t.player, t.s.picked):
        text = msg("You affiliate a card of the lowest value paid, which is {lowest}, and {ally} is higher.")
        return Refusal("A30", text.given(lowest=min(t.c.value[ally] for ally in t.s.picked), ally=w.card(t.target)))
    return None


def _asked(t: Tried, lord: str) -> tuple[Terms, dict[str, Param]]:
    """What a lord asks of the player, and the same as a message's parameters."""
    terms = terms_for(t.s.players, t.s.actor, lord)
    race = w.race(terms.required_race, many=True) if terms.required_race else ""
    return terms, {"lord": w.named(lord), "price": _price(t, lord, terms), "races": w.races(terms.races), "race": race}


def _price(t: Tried, lord: str, terms: Terms) -> Text | int:
    """A price that differs from the one on the card says why (A53)."""
    if terms.price > t.c.lords[lord].cost:
        source = harming(t.s.players, t.s.actor, "surcharge")[0]
        return msg("{price} against a rival’s {lord}", price=terms.price, lord=word(source.name))
    if terms.price < t.c.lords[lord].cost:
        return msg("{price} with your {lord}", price=terms.price, lord=word(t.player.having("discount")[0].name))
    return terms.price


def _most(t: Tried, value: int) -> Text:
    if not (pearls := t.player.pearls):
        return msg("{value} in allies, with no pearls", value=value)
    return msg("{total}: {value} in allies and {pearls}", total=value + pearls, value=value, pearls=w.pearls(pearls))


# Taking a location and spending keys (A39-A43, A66, A67)


def too_few_keys(t: Tried) -> Refusal | None:
    if (keys := t.player.key_count()) >= KEYS_NEEDED:
        return None
    return no("A39", "A location takes {needed} keys, and you have {keys}.", needed=KEYS_NEEDED, keys=w.amount(keys))


def draw(t: Tried) -> Refusal | None:
    if not t.s.stack:
        return no("A42", "The stack is empty, so you must take a face-up location.")
    if int(t.target) > len(t.s.stack):
        tiles = plural("{n} tile", "{n} tiles", len(t.s.stack))
        return no("A42", "The stack holds {tiles}, so you cannot draw {count}.", tiles=tiles, count=t.target)
    return None


def claim(t: Tried) -> Refusal | None:
    if t.phase == "keep" and t.target not in t.s.drawn:
        drawn = series(map(w.named, t.s.drawn), either=True)
        return no("A66" if t.about else "A40", "You must keep one of the tiles drawn: {drawn}.", drawn=drawn)
    if t.phase != "keep" and t.target not in t.s.locations:
        rule = "A62" if t.phase == "exchange" else "A40"
        return no(rule, "{tile} is not in the face-up row.", tile=w.named(t.target))
    return None


def cover(t: Tried) -> Refusal | None:
    if t.target in t.s.picked:
        return no("A41", "You have already picked the {lord}.", lord=w.named(t.target))
    keyless = None if t.c.lords[t.target].keys else no("A41", "The {lord} has no key.", lord=w.named(t.target))
    return _not_active(t, t.target, "A41") or keyless


def spend(t: Tried) -> Refusal | None:
    if t.s.options["keys"] != "published":
        keyed = len(t.player.keyed_lords())
        return no("A41", "Lords’ keys are spent before tokens, and you have {n} lords with a key.", n=keyed)
    if not t.player.keys:
        return no("A41", "You have no key token.")
    if t.player.keys <= t.s.picked.count(KEY):
        return no("A41", "You have already picked your {tokens}.", tokens=w.key_tokens(t.player.keys))
    return None


def swap(t: Tried) -> Refusal | None:
    return None if t.target in t.s.stack else no("A67", "{tile} is not in the stack.", tile=w.named(t.target))


# Using a lord's power (A44-A65)


def turn_power(t: Tried) -> Refusal | None:
    if t.move.verb not in ready_powers(t.player, t.s.used):
        return _not_ready(t)
    if t.move.verb == "sell":
        return _not_in_hand(t, "A59")
    if t.move.verb == "clear":
        return _empty_pile(t, "A59")
    return _not_at_court(t, "A59") or (None if t.s.lord_deck else no("A59", "The lord deck is empty."))


def _not_ready(t: Tried) -> Refusal:
    if not (lords := [lord.name for lord in t.c.lord_cards if lord.effect == t.move.verb]):
        return no_such_power("A44")
    lord = max(lords, key=lambda name: (name in t.player.active, name in t.player.lords))
    spent = no("A48", "The {lord} acts once a turn, and has already acted.", lord=w.named(lord))
    return _not_active(t, lord, "A44") or spent


def discard(t: Tried) -> Refusal | None:
    return _not_in_hand(t, DECISIONS[t.phase].rule)


def hunt(t: Tried) -> Refusal | None:
    rivals, rival = t.s.rivals(t.s.actor), int(t.target)
    if rival not in rivals:
        seats = series(sorted(rivals), either=True)
        wrong = {"lord": t.source, "seats": seats, "given": rival}
        return no("A54", "The {lord} steals from a rival: seat {seats}, not seat {given}.", **wrong)
    empty = None if t.s.players[rival].tokens else no("A54", "{rival} has no monster token.", rival=Seat(rival))
    return _shielded(t, rival) or empty


def assassinate(t: Tried) -> Refusal | None:
    victim = t.s.players[int(t.about)]
    if t.target in victim.lords:
        return _not_free(victim, t.target)
    for rival in t.s.rivals(t.s.actor):
        if t.target in t.s.players[rival].lords and (refusal := _shielded(t, rival)):
            return refusal
    text = msg("The {source} now strikes at {rival}, who does not own the {lord}.")
    return Refusal("A55", text.given(source=t.source, rival=Seat(int(t.about)), lord=w.named(t.target)))


def take_lord(t: Tried) -> Refusal | None:
    return _not_at_court(t, DECISIONS[t.phase].rule)


def dismiss(t: Tried) -> Refusal | None:
    if t.target not in t.player.lords:
        return no("A65", "You do not own the {lord}.", lord=w.named(t.target))
    if t.target == t.s.lord_behind(t.s.pending[-1]).name:
        return no("A65", "The {lord} gives up another lord, never itself.", lord=w.named(t.target))
    return _not_free(t.player, t.target)


def trade(t: Tried) -> Refusal | None:
    return None if t.target in t.player.locations else no("A62", "You do not own {tile}.", tile=w.named(t.target))


def _shielded(t: Tried, rival: int) -> Refusal | None:
    if shields := t.s.players[rival].having("shield"):
        lord = word(shields[0].name)
        return no("A52", "The {lord} protects {rival} from every soldier.", lord=lord, rival=Seat(rival))
    return None
