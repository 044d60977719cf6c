"""What the deciding player is asked, and how to answer on the table."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.display import Button, Prompt
from ....core.moves import Move
from ....core.viewpoints import View
from ....text.messages import Param, Seat, Term, Text, msg, plural, series
from .. import words as w
from ..cards import LOCATIONS_TO_END, LORDS, LORDS_TO_END, MOST_RECRUITS, REST, ROW_OF, ROWS, TOKENS, reward_line
from ..notation import PASS
from ..state import is_last_round, room_for
from ..views import read_limits, read_players


def duty(view: View) -> Text:
    """What the seat to move must do. It holds no secret."""
    match view["phase"]:
        case "adventure":
            return msg("take another ally or stop") if view["picks"] else msg("take an ally or rest")
        case "recruit":
            return msg("recruit another ally or stop") if view["picks"] else msg("recruit an ally or pass")
        case "exploration" if read_limits(view).must_explore and view["rows"]["locations-1"]:
            return msg("take a location")
        case "exploration":
            return msg("take a location or pass")
        case "claim":
            return msg("claim a lord or pass")
    return msg("pick the reward for crown {n} of {crowns}", **_crown_due(view))


def _crown_due(view: View) -> dict[str, int]:
    return {"n": len(view["picks"]) + 1, "crowns": read_players(view)[view["to_move"]].crowns()}


def prompt(view: View, moves: Sequence[Move]) -> Prompt:
    return _PROMPTS[view["phase"]](view, Seat(view["to_move"]), moves)


def _adventure(view: View, who: Seat, moves: Sequence[Move]) -> Prompt:
    offers = _offers(moves)
    if view["picks"]:
        question = msg("{who}, take {offers}, or end your Adventure.", who=who, offers=offers)
        guide = msg(
            "One ally from each row at most. Keep enough to recruit them: a card shows its cost and its benefit."
        )
        return Prompt(question, guide, "P8", [Button(PASS, msg("End Adventure"), primary=True)])
    if read_limits(view).takes == 1:
        guide = msg("Click one ally to take it into your hand. Recruiting it, for the cost on its card, comes next.")
    else:
        guide = msg("Click allies to take them into your hand, one from each row at most. Recruiting them comes next.")
    question = msg("{who}, take {offers}, or rest.", who=who, offers=offers)
    return Prompt(question, guide, "P8", [Button(PASS, _rest(view))])


def _rest(view: View) -> Text:
    """What resting would really bring, with the lords' powers and the limits of the supply."""
    players, seat = read_players(view), view["to_move"]
    effects = [
        ("influence", REST),
        *(LORDS[lord].effect for lord in players[seat].lords if LORDS[lord].trigger == "rest"),
    ]
    gains = {token: _fits(view, token, sum(n for kind, n in effects if kind == token)) for token in TOKENS}
    if not any(gains.values()):
        return msg("Rest for nothing")
    return msg("Rest for {gains}", gains=series(w.tokens(token, n) for token, n in gains.items() if n))


def _recruit(view: View, who: Seat, moves: Sequence[Move]) -> Prompt:
    left = MOST_RECRUITS - len(view["picks"])
    button = Button(PASS, msg("End Recruit") if view["picks"] else msg("Recruit nobody"), primary=len(moves) == 1)
    if len(moves) == 1:
        player = view["players"][view["to_move"]]
        purse = series(w.tokens(token, player[token]) for token in TOKENS)
        question = msg("{who}, you cannot pay for an ally in your hand with {purse}.", who=who, purse=purse)
        guide = msg("They stay in your hand for a later round. You are asked all the same, so that rivals cannot tell.")
        return Prompt(question, guide, "P22", [button])
    if view["picks"]:
        question = plural(
            "{who}, recruit {n} more ally, or stop.", "{who}, recruit up to {n} more allies, or stop.", left, who=who
        )
    else:
        question = msg("{who}, recruit up to {n} allies from your hand.", who=who, n=left)
    guide = msg("Click a card in your hand to pay its cost. Its benefit comes at once, and can pay for the next.")
    return Prompt(question, guide, "P10", [button])


def _exploration(view: View, who: Seat, moves: Sequence[Move]) -> Prompt:
    guide = msg("Click one location. It scores its points, and its colour may count for a lord.")
    if _would_end(view, "locations", LOCATIONS_TO_END):
        guide = msg("It would be your fifth location, which makes this round the last.")
    if PASS not in moves:
        return Prompt(msg("{who}, you must take {offers}.", who=who, offers=_offers(moves)), guide, "P11")
    question = msg("{who}, take {offers}, or pass.", who=who, offers=_offers(moves))
    return Prompt(question, guide, "P11", [Button(PASS, msg("Take no location"))])


def _claim(view: View, who: Seat, moves: Sequence[Move]) -> Prompt:
    guide = msg("Click a lord. It is yours for good: its power works from now on, and its points grow with your cards.")
    if _would_end(view, "lords", LORDS_TO_END):
        guide = msg("It would be your third lord, which makes this round the last.")
    question = msg("{who}, claim {offers}, or pass.", who=who, offers=_offers(moves))
    return Prompt(question, guide, "P12", [Button(PASS, msg("Claim no lord"))])


def _reward(view: View, who: Seat, moves: Sequence[Move]) -> Prompt:
    line, buttons = reward_line(len(view["picks"])), []
    guide = msg("Each crown on your recruited allies earns one pick in every round, down the reward table.")
    for move in moves:
        kind = move.args[0]
        label: Param
        if kind in TOKENS:
            label = w.tokens(kind, fits := _fits(view, kind, line[kind]))
            if fits < line[kind]:
                short = msg("The supply is short, so a pick of {whole} gives you {fits}.")
                guide = short.given(whole=w.tokens(kind, line[kind]), fits=w.amount(fits))
        else:
            label = Term(msg("a location"), icon=w.icon("location"))
        buttons.append(Button(move, msg("Take {reward}", reward=label)))
    question = msg("{who}, pick the reward for crown {n} of {crowns}.", who=who, **_crown_due(view))
    return Prompt(question, guide, "P13", buttons)


def _offers(moves: Sequence[Move]) -> Text:
    """The rows that can be picked from. One has its price spelt out; several have theirs on the board."""
    cards = {ROW_OF[move.args[0]]: move.args[0] for move in moves if move.args}
    (row, card), *others = cards.items()
    if not others:
        return msg("{one} {price}", one=w.one_of(row), price=w.price(card))
    levels = series((w.NUMERALS[ROWS[name].level] for name in cards), either=True)
    offer = msg("an ally of level {levels}") if ROWS[row].kind == "ally" else msg("a location of level {levels}")
    return offer.given(levels=levels)


def _fits(view: View, token: str, n: int) -> int:
    return min(n, room_for(token, read_players(view), view["to_move"], read_limits(view)))


def _would_end(view: View, holding: str, limit: int) -> bool:
    one_short = len(view["players"][view["to_move"]][holding]) == limit - 1
    return one_short and not is_last_round(read_players(view), view["round"])


_PROMPTS = {
    "adventure": _adventure,
    "recruit": _recruit,
    "exploration": _exploration,
    "claim": _claim,
    "reward": _reward,
}
