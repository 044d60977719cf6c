"""How Abyss shows itself."""

from collections.abc import Iterable, Mapping, Sequence

from ....core.display import Display, Prompt, ReferenceCard
from ....core.layout import Part, Row
from ....core.moves import Move
from ....core.options import Value
from ....core.places import Place
from ....core.unknown import UNKNOWN, is_sign
from ....core.viewpoints import Event, View
from ....text.messages import Param, Seat, Term, Text, meaning, msg, series, word
from .. import words as w
from ..components import KEY, RACES, Components
from ..engine import DRAWS
from ..engine.exploring import Reveal
from ..views import THEFT_FROM
from . import board, faces, layout, narration, places, prompts, reference, schema
from .editing import editing_for
from .foresight import AbyssForesight
from .transcribing import AbyssTranscribing

_PLAIN = {
    "plot": msg("Plot"),
    "explore": msg("Explore"),
    "buy": msg("Buy"),
    "pass": msg("Pass"),
    "take": msg("Take"),
    "continue": msg("Continue"),
    "confirm": msg("Confirm"),
}
_ON_A_PIECE = {
    "council": msg("Take the {piece}"),
    "recruit": msg("Recruit {piece}"),
    "pay": msg("Pay {piece}"),
    "affiliate": msg("Affiliate {piece}"),
    "claim": msg("Claim {piece}"),
    "cover": msg("Spend {piece}"),
    "spend": msg("Spend {piece}"),
    "swap": msg("Swap for {piece}"),
    "discard": msg("Discard {piece}"),
    "assassinate": msg("Assassinate {piece}"),
    "sell": msg("Sell {piece}"),
    "clear": msg("Discard the {piece}"),
    "replace": msg("Replace {piece}"),
    "bribe": msg("Bribe {piece}"),
    "dismiss": msg("Give up {piece}"),
    "summon": msg("Take {piece}"),
    "trade": msg("Trade {piece}"),
}


class AbyssDisplay(Display):
    title = meaning("game", "Abyss")
    turn_rule = "A8"
    notable = places.NOTABLE
    score_parts: Mapping[str, Text] = {
        "locations": msg("Locations"),
        "lords": msg("Lords"),
        "allies": msg("Allies"),
        "monsters": msg("Monsters"),
    }
    package = w.__package__
    event_details = tuple(schema.EventDetails.__annotations__)
    look = faces.LOOK
    foresight = AbyssForesight()

    narrate = staticmethod(narration.narrate)

    def __init__(self, c: Components) -> None:
        self._c, self.editing = c, editing_for(c)
        self.edition = c.revision
        self.transcribing = AbyssTranscribing(c)

    def duty(self, view: View) -> Text:
        return w.duty(self._c, view)

    def prompt(self, view: View, moves: Sequence[Move]) -> Prompt:
        return prompts.prompt(self._c, view, moves)

    def places(self, view: View) -> Iterable[Place]:
        return places.places(self._c, view)

    def reference(self) -> Sequence[tuple[Text, Sequence[ReferenceCard]]]:
        return reference.reference(self._c)

    def layout(self, view: View) -> list[Part]:
        return layout.layout(self._c, view)

    def components(self) -> schema.BoardComponents:
        return board.components(self._c)

    def board(self, view: View) -> schema.BoardData:
        return board.board(self._c, view)

    def figures(self, options: Mapping[str, Value], seats: int) -> Mapping[str, Param]:
        return {
            "allies": len(self._c.deck) - self._c.monsters,
            "lowest_ally": min(self._c.value.values()),
            "highest_ally": max(self._c.value.values()),
            "lords": len(self._c.lords),
            "locations": len(self._c.locations),
            **{f"{lord.name.lower()}_cost": lord.cost for lord in self._c.lord_cards},
        }

    def vocabulary(self) -> Iterable[str]:
        return [*w.vocabulary(self._c), *(draw.pile.capitalize() for draw in DRAWS.values())]

    def stage(self, view: View) -> Text:
        if view["phase"] == "over":
            return msg("Game over")
        if view["closer"] is not None:
            return msg("Turn {n}, last round", n=view["turn_number"])
        return msg("Turn {n}", n=view["turn_number"])

    def label(self, steps: Sequence[Move]) -> Param:
        first = steps[0]
        if first.verb in _PLAIN:
            return _PLAIN[first.verb]
        if first.verb == "fight":
            return msg("Fight for {reward}", reward=w.reward(self._c.moves.reward_of[first]))
        if first.verb == "hunt":
            return msg("Hunt {who}", who=Seat(int(first.args[0])))
        if first.verb == "draw":
            return msg("Draw {n}", n=first.args[0])
        # A run goes on with more of its first kind, or with a payment.
        alike = [step for step in steps if _ON_A_PIECE.get(step.verb) == _ON_A_PIECE[first.verb]]
        text = _ON_A_PIECE[first.verb].given(piece=series(self._piece(step) for step in alike))
        rest = steps[len(alike) :]
        if paid := [self._piece(step) for step in rest if step.verb == "pay"]:
            text = msg("{move} with {allies}", move=text, allies=series(paid))
        if rest and rest[-1].verb == "affiliate":
            text = msg("{move}, affiliating {ally}", move=text, ally=self._piece(steps[-1]))
        return text

    def heading(self, event: Event) -> Text | None:
        return msg("Turn {n}", n=event.details["number"]) if event.kind == "turn" else None

    def pile_name(self, pile: str) -> Text:
        if pile.startswith(THEFT_FROM):
            return msg("Theft from seat {seat}", seat=int(pile.removeprefix(THEFT_FROM)))
        return word(pile.capitalize())

    def outcome_name(self, outcome: str) -> Param:
        if is_sign(outcome):
            return outcome if outcome == UNKNOWN else w.race(outcome.partition("-")[0])
        if outcome in self._c.token_values:
            return Term(msg("token {value}", value=self._c.token_values[outcome]), icon="monster-token")
        if outcome in self._c.lords or outcome in self._c.locations:
            return w.piece(self._c, outcome)
        return w.race(outcome) if outcome in RACES else w.card(outcome)

    def remembered(self, view: View) -> list[Row]:
        known = view["known"]
        rows = [
            Row(msg("{who}’s hand", who=Seat(seat)), [self.outcome_name(ally) for ally in hand])
            for seat, hand in enumerate(known["hands"])
            if isinstance(held := view["players"][seat]["hand"], int) or UNKNOWN in held
        ]
        rows.append(Row(msg("The council"), [w.card(ally) for ally in known["council"]]))
        if "deck" in known:
            rows.append(Row(self.pile_name(Reveal.pile), [w.card(card) for card in known["deck"]]))
        if theft := known["theft"]:
            token = self.outcome_name(self._c.token_names[theft["value"]])
            rows.append(Row(msg("Stolen by {who}", who=Seat(theft["thief"])), [token]))
        return rows

    def _piece(self, step: Move) -> Param:
        name = step.args[0]
        if name == KEY:
            return Term(msg("a key token"), icon="key")
        if name in RACES:
            return w.pile(name)
        return w.named(name) if name in self._c.lords or name in self._c.locations else self.outcome_name(name)
