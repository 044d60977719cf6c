"""What the deciding player is asked, and how to answer on the table."""

from collections.abc import Sequence

from ....core.display import Button, Prompt
from ....core.moves import Move
from ....text.messages import Param, Seat, Term, Text, msg, plural, series
from .. import words as w
from ..cards import ROWS, TOKENS
from ..state import LOCATIONS_TO_END, LORDS_TO_END
from ..views import Seen


def duty(seen: Seen) -> Text:
    """What the seat to move must do. It holds no secret."""
    match seen.view["phase"]:
        case "adventure":
            return msg("take another ally or stop") if seen.view["picks"] else msg("take an ally or rest")
        case "recruit":
            return msg("recruit another ally or stop") if seen.view["picks"] else msg("recruit an ally or pass")
        case "exploration" if seen.limits.must_explore and seen.view["rows"]["locations-1"]:
            return msg("take a location")
        case "exploration":
            return msg("take a location or pass")
        case "claim":
            return msg("claim a lord or pass")
    return msg("pick the reward for crown {n} of {crowns}", **_crown_due(seen))


def _crown_due(seen: Seen) -> dict[str, int]:
    return {"n": len(seen.view["picks"]) + 1, "crowns": seen.mover.crowns(seen.components)}


def prompt(seen: Seen, moves: Sequence[Move]) -> Prompt:
    return _PROMPTS[seen.view["phase"]](seen, Seat(seen.view["to_move"]), moves)


def _adventure(seen: Seen, who: Seat, moves: Sequence[Move]) -> Prompt:
    offers = _offers(seen, moves)
    if seen.view["picks"]:
        question = msg("{who}, take {offers}, or end your Adventure.", who=who, offers=offers)
        guide = msg(
            "One ally from each row at most. Keep enough to recruit them: a card shows its cost and its benefit."
        )
        return Prompt(question, guide, "P8", [Button(seen.components.moves.pass_, msg("End Adventure"), primary=True)])
    if seen.limits.takes == 1:
        guide = msg("Click one ally to take it into your hand. Recruiting it, for the cost on its card, comes next.")
    else:
        guide = msg("Click allies to take them into your hand, one from each row at most. Recruiting them comes next.")
    question = msg("{who}, take {offers}, or rest.", who=who, offers=offers)
    return Prompt(question, guide, "P8", [Button(seen.components.moves.pass_, _rest(seen))])


def _rest(seen: Seen) -> Text:
    """What resting would really bring, with the lords' powers and the limits of the supply."""
    c = seen.components
    powers = [c.lords[lord].effect for lord in seen.mover.lords if c.lords[lord].trigger == "rest"]
    effects = [("influence", c.rest), *powers]
    gains = {token: min(seen.room_for(token), sum(n for kind, n in effects if kind == token)) for token in TOKENS}
    if not any(gains.values()):
        return msg("Rest for nothing")
    return msg("Rest for {gains}", gains=series(w.tokens(token, n) for token, n in gains.items() if n))


def _recruit(seen: Seen, who: Seat, moves: Sequence[Move]) -> Prompt:
    left = seen.components.most_recruits - len(seen.view["picks"])
    label = msg("End Recruit") if seen.view["picks"] else msg("Recruit nobody")
    button = Button(seen.components.moves.pass_, label, primary=len(moves) == 1)
    if len(moves) == 1:
        purse = series(w.tokens(token, seen.mover.holds(token)) for token in TOKENS)
        question = msg("{who}, you cannot pay for an ally in your hand with {purse}.", who=who, purse=purse)
        guide = msg("They stay in your hand for a later round. You are asked all the same, so that rivals cannot tell.")
        return Prompt(question, guide, "P22", [button])
    if seen.view["picks"]:
        question = plural(
            "{who}, recruit {n} more ally, or stop.", "{who}, recruit up to {n} more allies, or stop.", left, who=who
        )
    else:
        question = msg("{who}, recruit up to {n} allies from your hand.", who=who, n=left)
    guide = msg("Click a card in your hand to pay its cost. Its benefit comes at once, and can pay for the next.")
    return Prompt(question, guide, "P10", [button])


def _exploration(seen: Seen, who: Seat, moves: Sequence[Move]) -> Prompt:
    guide = msg("Click one location. It scores its points, and its colour may count for a lord.")
    if len(seen.mover.locations) == LOCATIONS_TO_END - 1 and not seen.last_round:
        guide = msg("It would be your fifth location, which makes this round the last.")
    if seen.components.moves.pass_ not in moves:
        return Prompt(msg("{who}, you must take {offers}.", who=who, offers=_offers(seen, moves)), guide, "P11")
    question = msg("{who}, take {offers}, or pass.", who=who, offers=_offers(seen, moves))
    return Prompt(question, guide, "P11", [Button(seen.components.moves.pass_, msg("Take no location"))])


def _claim(seen: Seen, who: Seat, moves: Sequence[Move]) -> Prompt:
    guide = msg("Click a lord. It is yours for good: its power works from now on, and its points grow with your cards.")
    if len(seen.mover.lords) == LORDS_TO_END - 1 and not seen.last_round:
        guide = msg("It would be your third lord, which makes this round the last.")
    question = msg("{who}, claim {offers}, or pass.", who=who, offers=_offers(seen, moves))
    return Prompt(question, guide, "P12", [Button(seen.components.moves.pass_, msg("Claim no lord"))])


def _reward(seen: Seen, who: Seat, moves: Sequence[Move]) -> Prompt:
    line, buttons = seen.components.reward_line(len(seen.view["picks"])), []
    guide = msg("Each crown on your recruited allies earns one pick in every round, down the reward table.")
    for move in moves:
        kind = move.args[0]
        label: Param
        if kind in TOKENS:
            label = w.tokens(kind, fits := min(seen.room_for(kind), line[kind]))
            if fits < line[kind]:
                short = msg("The supply is short, so a pick of {whole} gives you {fits}.")
                guide = short.given(whole=w.tokens(kind, line[kind]), fits=w.amount(fits))
        else:
            label = Term(msg("a location"), icon=w.icon("location"))
        buttons.append(Button(move, msg("Take {reward}", reward=label)))
    question = msg("{who}, pick the reward for crown {n} of {crowns}.", who=who, **_crown_due(seen))
    return Prompt(question, guide, "P13", buttons)


def _offers(seen: Seen, moves: Sequence[Move]) -> Text:
    """The rows that can be picked from. One has its price spelt out; several have theirs on the board."""
    cards = {seen.components.row_of[move.args[0]]: move.args[0] for move in moves if move.args}
    (row, card), *others = cards.items()
    if not others:
        return msg("{one} {price}", one=w.one_of(row), price=w.price(seen.components, card))
    levels = series((w.NUMERALS[ROWS[name].level] for name in cards), either=True)
    offer = msg("an ally of level {levels}") if ROWS[row].kind == "ally" else msg("a location of level {levels}")
    return offer.given(levels=levels)


_PROMPTS = {
    "adventure": _adventure,
    "recruit": _recruit,
    "exploration": _exploration,
    "claim": _claim,
    "reward": _reward,
}
