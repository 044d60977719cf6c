"""What the deciding player is asked, and how to answer on the table."""

from collections.abc import Sequence

from ....core.display import Button, Prompt
from ....core.moves import Move
from ....core.viewpoints import View
from ....text.messages import Param, Seat, Text, msg, plural, series, word
from .. import words as w
from ..components import MONSTER, TRACK_SLOTS, Components, Reward
from ..engine import DECISIONS
from ..engine.exploring import reward_level
from ..engine.powers import ready_powers
from ..payments import cheapest, pearls_due, terms_for
from ..state import harming
from ..views import read_players

_GUIDES = {
    "alchemist": msg("Click a pile: all its cards go to your hand."),
    "apprentice": msg("Click a pile: all its cards go to your hand."),
    "jailer": msg("Click the card in your hand that you can best spare."),
    "commander": plural(
        "Click cards in your hand until {n} is left.", "Click cards in your hand until {n} are left.", 0
    ),
    "hunter": msg("Click a rival’s monster tokens. You take one without seeing its value first."),
    "assassin": msg("Click a lord on that mat. It keeps its points, but loses its power and key."),
    "corruptor": msg("Click a court lord to gain it for {price} and no cards. Its power works as usual."),
    "traitor": msg("Click one of your other free lords. You then take any court lord for nothing."),
    "summon": msg("Click a court lord. It costs nothing, and its power works as usual."),
    "schemer": msg("Click one of your other free lords. You get the top lord of the deck, unseen."),
    "illusionist": msg("Click one of your locations, then the face-up one that you want for it."),
    "exchange": msg("Click a face-up location. Your lords stay beneath it."),
    "location": msg("You have 3 keys. Click a face-up location, or draw from the stack and keep one of those."),
    "keep": msg("Click the one to keep. The others stay face up for everyone."),
    "cover": msg("Click lords on your mat. They go beneath the location and lose their powers."),
    "smokers": msg("Click any tile. {tile} itself scores nothing."),
    "affiliate": msg("Click it in your hand, and it stays with you. Your best affiliated ally of each race scores."),
}
_POWER_GUIDES = {
    "sell": msg("a hand card to sell it ({lord})"),
    "clear": msg("a council pile to discard it ({lord})"),
    "replace": msg("a court lord to replace it ({lord})"),
}


def prompt(c: Components, view: View, moves: Sequence[Move]) -> Prompt:
    phase, who = view["phase"], Seat(view["to_move"])
    question, rule = msg("{who}, {duty}.", who=who, duty=w.duty(c, view)), DECISIONS[phase].rule
    match phase:
        case "action":
            return _action(c, view, who, moves)
        case "offer":
            return _offer(c, view, who)
        case "explore":
            return _monster(c, view, who, moves) if view["track"][-1] == MONSTER else _ally(c, view, who, moves)
        case "payment":
            return _payment(c, view, who)
        case "powers":
            end = Button(c.moves.pass_, msg("End the turn"), primary=True)
            return Prompt(question, _power_guide(c, view, moves), rule, [end])
    sources = w.sources(c, view)
    buttons = [Button(move, label.given(**sources)) for move in moves if (label := _label(phase, move))]
    if phase == "hunter" and len(buttons) > 2:
        buttons = []  # they would not fit, and each of these moves has its piece
    return Prompt(question, _GUIDES[phase].given(**sources), rule, buttons)


def _label(phase: str, move: Move) -> Text | None:
    """For the moves that have no piece of their own to click."""
    match move.verb:
        case "pass":
            return msg("Keep {tile}") if phase == "smokers" else msg("Decline")
        case "draw":
            return msg("Draw {n}", n=move.args[0])
        case "hunt":
            return msg("Rob {rival}", rival=Seat(int(move.args[0])))
        case "spend":
            return msg("Spend {token}", token=w.key_tokens(1))
    return None


def _power_guide(c: Components, view: View, moves: Sequence[Move]) -> Text:
    verbs = {move.verb for move in moves}
    ready = ready_powers(read_players(c, view)[view["to_move"]], view["turn"]["used"])
    pieces = [text.given(lord=word(ready[verb].name)) for verb, text in _POWER_GUIDES.items() if verb in verbs]
    return msg("Click {pieces}.", pieces=series(pieces, either=True))


def _action(c: Components, view: View, who: Seat, moves: Sequence[Move]) -> Prompt:
    verbs = {move.verb for move in moves}
    actions = {"council": msg("take a council pile"), "recruit": msg("recruit a lord")}
    choices = series(
        [msg("explore the depths"), *(text for verb, text in actions.items() if verb in verbs)], either=True
    )
    if verbs & _POWER_GUIDES.keys():
        guide = msg("You may use a power before or after your action. {how}", how=_power_guide(c, view, moves))
    elif "recruit" in verbs:
        guide = msg("Click what has a ring: the deck, a pile, or a lord that you can pay for.")
    else:
        guide = msg("Click what has a ring. Gather allies to pay for the lords at court.")
    if "plot" in verbs and not verbs & _POWER_GUIDES.keys():
        guide = msg("{guide} First you may plot: {price} adds a lord to the court.", guide=guide, price=w.pearls(1))
    explore = Button(c.moves.explore, msg("Explore"), primary=True)
    return Prompt(msg("{who}, {choices}.", who=who, choices=choices), guide, "A8", [explore])


def _offer(c: Components, view: View, who: Seat) -> Prompt:
    ally, price = w.card(view["track"][-1]), w.pearls(len(view["turn"]["bought"]) + 1)
    question = msg("{who}, will you buy {ally} for {price}?", who=who, ally=ally, price=price)
    guide = msg(
        "The price goes to {explorer}, who is exploring. You may buy one ally in this turn.",
        explorer=Seat(view["turn"]["seat"]),
    )
    buy = Button(c.moves.buy, msg("Buy for {price}", price=price), primary=True)
    return Prompt(question, guide, "A17", [Button(c.moves.pass_, msg("Pass")), buy])


def _ally(c: Components, view: View, who: Seat, moves: Sequence[Move]) -> Prompt:
    ally = w.card(view["track"][-1])
    take = Button(c.moves.take, msg("Take {ally}", ally=ally), primary=True)
    # An unknown card may be a monster.
    gains = {move: c.moves.reward_of[move] for move in moves if move.verb == "fight"}
    fights = [
        Button(move, msg("Fight for {reward}", reward=w.reward(gain)), False, _icons(gain))
        for move, gain in gains.items()
    ]
    if c.moves.continue_ not in moves:
        guide = msg("Slot {n} is the last. It also pays {pearl}.", n=TRACK_SLOTS, pearl=w.pearls(1))
        return Prompt(msg("{who}, take {ally}.", who=who, ally=ally), guide, "A14", [*fights, take])
    question = msg("{who}, take {ally} or continue exploring?", who=who, ally=ally)
    guide = msg("Taking it ends your exploration. If you continue, you leave it for the council.")
    return Prompt(question, guide, "A12", [Button(c.moves.continue_, msg("Continue")), *fights, take])


def _monster(c: Components, view: View, who: Seat, moves: Sequence[Move]) -> Prompt:
    threat, players = view["threat"], read_players(c, view)
    rewards = {move: c.moves.reward_of[move] for move in moves if move.verb == "fight"}
    buttons = [
        Button(move, msg("Fight for {reward}", reward=w.reward(gain)), True, _icons(gain) if len(rewards) > 1 else ())
        for move, gain in rewards.items()
    ]
    if c.moves.continue_ in moves:
        question, rule = msg("{who}, fight the monster or continue exploring?"), "A22"
        guide = msg("A fight is always won, and ends your exploration. Continuing takes the threat to {n}.")
        guide = guide.given(n=min(threat + 1, c.top_threat))
        buttons.insert(0, Button(c.moves.continue_, msg("Continue")))
    else:
        question, rule = msg("{who}, fight the monster."), "A14"
        guide = msg("A fight is always won. Slot {n} is the last, and also pays {pearl}.")
        guide = guide.given(n=TRACK_SLOTS, pearl=w.pearls(1))
    if len(rewards) > 1:
        forced = c.moves.continue_ not in moves
        question = (
            msg("{who}, pick a reward to fight for.")
            if forced
            else msg("{who}, pick a reward to fight for, or continue.")
        )
    if (level := reward_level(players, who.number, threat)) != threat:
        lord = word(harming(players, who.number, "lower_threat")[0].name)
        guide = msg(
            "{guide} A rival’s {lord} lowers your reward to level {level}.", guide=guide, lord=lord, level=level
        )
    return Prompt(question.given(who=who), guide, rule, buttons)


def _icons(gain: Reward) -> list[str]:
    """Several rewards side by side have room only for what the threat track shows of them."""
    return ["key"] * gain.keys + ["pearl"] * gain.pearls + ["monster-token"] * gain.tokens


def _payment(c: Components, view: View, who: Seat) -> Prompt:
    players, lord, picked = read_players(c, view), view["turn"]["about"], view["turn"]["picked"]
    player, terms = players[who.number], terms_for(players, who.number, lord)
    races: Param = w.races(terms.races)
    if terms.required_race and terms.races == 1:
        races = msg("{race} only", race=w.race(terms.required_race, many=True))
    elif terms.required_race:
        races = msg("{races}, one of them {race}", races=races, race=w.race(terms.required_race))
    question = msg(
        "{who}, pay {price} for the {lord} with {races}.", who=who, price=terms.price, lord=w.named(lord), races=races
    )
    label = msg("Recruit")
    if picked:
        label = plural("Recruit with {n} ally", "Recruit with {n} allies", len(picked))
        if due := pearls_due(c, terms, picked):
            label = msg("{recruit} + {pearls}", recruit=label, pearls=w.pearls(due))
    best = cheapest(c, terms, sorted([*player.hand, *picked]), player.pearls) or ()
    return Prompt(
        question,
        msg("Click cards in your hand to pick and unpick them. Pearls fill any gap; there is no change."),
        "A28",
        [Button(c.moves.confirm, label, primary=True)],
        suggestion=[c.moves.pay[ally] for ally in best],
        suggestion_label=msg("Cheapest"),
    )
