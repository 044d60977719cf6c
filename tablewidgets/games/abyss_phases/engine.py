"""The course of play: turns within phases within rounds (P6, P7), until the end (P18, P19)."""

from abc import ABC, abstractmethod

from ...core.moves import Move
from ...core.piles import dealt_from, minus, plus
from ...core.rules import CHANCE, NOBODY
from ...core.unknown import masked_pile, outcome_so_far, shown
from ...core.viewpoints import NOTE
from .components import ALLY_ROWS, CROWN, DECK_FOR, FREE_LOCATION, LOCATION_ROWS, PASSED, ROWS, TOKENS
from .scoring import score_is_known, standings
from .state import LOCATIONS_TO_END, LORDS_TO_END, PHASES, PhasesState, Player, is_last_round, room_for

_AFTER = dict(zip(PHASES, (*PHASES[1:], "refill"), strict=True))


def buy(s: PhasesState, player: Player, card: str, verb: str, rule: str) -> None:
    """Pay a row's price and lift the card out. Its neighbours keep their slots."""
    name = s.components.row_of[card]
    row, gaps = s.rows[name], s.gaps[name]
    slot = row.index(card)
    for gap, _ in gaps:
        slot += gap <= slot
    s.rows[name] = minus(row, card)
    s.gaps[name] = plus(gaps, (slot, card))
    price = s.components.prices[name]
    player.influence -= price
    if s.events is not None:
        s.tell(verb, rule, s.turn, card=card, paid="influence" if price else None)


def deck_to_deal(s: PhasesState) -> str:
    """The deck that the next card of a deal or refill comes from, or nothing once it is done."""
    if s.phase == "deal" and s.decks[ALLY_ROWS[0]] and _seat_to_deal(s) is not None:
        return ALLY_ROWS[0]
    for name in ROWS:
        if can_fill(s, name):
            return name
    return ""


def can_fill(s: PhasesState, row: str) -> bool:
    return len(s.rows[row]) < s.limits.widths[row] and len(s.decks[row]) > 0


def lay(s: PhasesState, card: str) -> None:
    name = s.drawing
    if s.phase == "deal" and name == ALLY_ROWS[0] and (seat := _seat_to_deal(s)) is not None:
        _deal_to(s, seat, card)
        return
    row, gaps = s.rows[name], s.gaps[name]
    if gaps:
        slot = gaps[0][0]
        s.rows[name], s.gaps[name] = (*row[:slot], card, *row[slot:]), gaps[1:]
    else:
        s.rows[name] += (card,)
    if s.events is not None and s.phase == "refill":
        # One line of the log for the whole refill.
        earlier = s.events.pop().details["laid"] if s.events and s.events[-1].kind == "refill" else []
        s.tell("refill", "P14", None, laid=[*earlier, (shown(card), name)])


def _seat_to_deal(s: PhasesState) -> int | None:
    for seat, player in enumerate(s.players):
        if len(player.hand) < s.components.first_hand:
            return seat
    return None


def _deal_to(s: PhasesState, seat: int, ally: str) -> None:
    player = s.players[seat]
    player.hand, player.unseen = plus(player.hand, ally), plus(player.unseen, ally)
    if len(player.hand) == s.components.first_hand:
        s.tell("deal", "P2", seat)
        s.confide(seat, cards=masked_pile(player.hand))


def gain(s: PhasesState, token: str, n: int) -> int:
    """Give the player whose turn it is as much as fits (P4), and say how much that was."""
    room = room_for(token, s.players, s.turn, s.limits)
    gained = n if n < room else room
    s.players[s.turn].add(token, gained)
    return gained


def happen(s: PhasesState, player: Player, trigger: str, card: str = "") -> None:
    """Make the powers that answer a trigger due, and after them the card's own effect (P16)."""
    c = s.components
    if card in c.effects:
        s.due = (card, *s.due)
    powers: tuple[str, ...] = ()
    for lord in player.lords:
        if c.lords[lord].trigger == trigger and lord in c.effects:
            powers += (lord,)
    s.due = powers + s.due


def gain_location(s: PhasesState, player: Player, location: str) -> None:
    player.locations += (location,)
    if len(player.locations) == LOCATIONS_TO_END:
        announce_end(s, player, "locations")
    happen(s, player, "location", location)


def announce_end(s: PhasesState, player: Player, cause: str) -> None:
    if not any(other.ends_the_game() for other in s.players if other is not player):
        s.tell("closing", "P18", s.turn, cause=cause)


def run_due(s: PhasesState) -> str:
    """Carry out effects until one needs a card, and return its deck, if any. No card has code of its own (P15)."""
    while s.due:
        source = s.due[0]
        kind, n = effect = s.components.effects[source]
        if kind in TOKENS:
            gained = gain(s, kind, n)
            if s.events is not None:
                s.tell("gain", _rule(s, source), s.turn, source=source, token=kind, n=n, gained=gained)
        elif s.decks[DECK_FOR[effect]]:
            return DECK_FOR[effect]
        else:
            s.tell("no-draw", "P15", s.turn, source=source, row=DECK_FOR[effect])
        s.due = s.due[1:]
    return ""


def receive(s: PhasesState, card: str) -> None:
    """Finish the first effect that is due with the card that it drew."""
    player, source, s.due = s.players[s.turn], s.due[0], s.due[1:]
    if s.drawing in ALLY_ROWS:
        player.hand, player.unseen = plus(player.hand, card), plus(player.unseen, card)
        s.tell("draw", _rule(s, source), s.turn, source=source, row=s.drawing)
        s.confide(s.turn, card=shown(card))
    else:
        s.tell("discover", _rule(s, source), s.turn, source=source, row=s.drawing, card=shown(card))
        gain_location(s, player, card)


def _rule(s: PhasesState, source: str) -> str:
    return "P16" if source in s.components.lords else "P13" if source == CROWN else "P15"


def _on_offer(s: PhasesState, player: Player, rows: tuple[str, ...]) -> tuple[str, ...]:
    """The cards in the rows that the player can pay for, and has not picked from this turn."""
    c = s.components
    taken: tuple[str, ...] = ()
    for pick in s.picks:
        taken += (c.row_of[pick],)
    offered: tuple[str, ...] = ()
    for name in rows:
        if c.prices[name] <= player.influence and name not in taken:
            offered += s.rows[name]
    return offered


def _or_pass(s: PhasesState, moves: dict[str, Move], cards: tuple[str, ...]) -> list[Move]:
    return [*map(moves.__getitem__, cards), s.components.moves.pass_]


class Turn(ABC):
    rule: str
    rows: tuple[str, ...] = ()
    """The rows that it picks from."""

    @abstractmethod
    def is_open(self, s: PhasesState, player: Player) -> bool:
        """Whether the player is asked. If not, the turn ends by itself (P22)."""

    @abstractmethod
    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        """The moves of an open turn."""

    @abstractmethod
    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        """Carry out a pick, which is already the last of `s.picks`."""

    def forgo(self, s: PhasesState, player: Player, *, asked: bool) -> None:
        """The turn ends without a single pick."""
        if s.events is None:
            return
        if asked:
            s.tell("pass", self.rule, s.turn, phase=s.phase)
        else:
            s.tell("skip", "P22", s.turn, phase=s.phase, bare=self.rows_are_bare(s))

    def rows_are_bare(self, s: PhasesState) -> bool:
        return bool(self.rows) and not any(map(s.rows.get, self.rows))


class Adventure(Turn):
    rule = "P8"
    rows = ALLY_ROWS

    def is_open(self, s: PhasesState, player: Player) -> bool:
        return len(s.picks) < s.limits.takes and len(_on_offer(s, player, ALLY_ROWS)) > 0

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        return _or_pass(s, s.components.moves.take, _on_offer(s, player, ALLY_ROWS))

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        buy(s, player, choice, "take", self.rule)
        player.hand = plus(player.hand, choice)
        if s.components.price_of[choice]:
            happen(s, player, "take")

    def forgo(self, s: PhasesState, player: Player, *, asked: bool) -> None:
        cause = "choice" if asked else "bare" if self.rows_are_bare(s) else "price"
        n = s.components.rest
        s.tell("rest", "P9", s.turn, token="influence", n=n, gained=gain(s, "influence", n), cause=cause)
        happen(s, player, "rest")


class Recruit(Turn):
    rule = "P10"

    def is_open(self, s: PhasesState, player: Player) -> bool:
        # Open even if nothing is affordable, or the table would learn that much about a hidden hand.
        return bool(player.hand) and len(s.picks) < s.components.most_recruits

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        allies, table, moves = s.components.allies, s.components.moves, []
        for ally in player.hand:
            if player.can_recruit(allies[ally]):
                moves.append(table.recruit[ally])
        moves.append(table.pass_)
        return moves

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        ally = s.components.allies[choice]
        player.add(ally.cost_type, -ally.cost)
        player.hand = minus(player.hand, choice)
        if choice in player.unseen:
            player.unseen = minus(player.unseen, choice)
        player.allies += (choice,)
        if s.events is not None:
            s.tell("recruit", self.rule, s.turn, card=choice, paid=ally.cost_type)
        happen(s, player, "recruit", choice)


class Exploration(Turn):
    rule = "P11"
    rows = LOCATION_ROWS

    def is_open(self, s: PhasesState, player: Player) -> bool:
        return not s.picks and len(_on_offer(s, player, LOCATION_ROWS)) > 0

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        moves = _or_pass(s, s.components.moves.explore, _on_offer(s, player, LOCATION_ROWS))
        return moves[:-1] if s.limits.must_explore and s.rows["locations-1"] else moves

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        buy(s, player, choice, "explore", self.rule)
        gain_location(s, player, choice)


class Claim(Turn):
    rule = "P12"
    rows = ("lords",)

    def is_open(self, s: PhasesState, player: Player) -> bool:
        may = not s.picks and len(player.lords) < s.limits.lords
        return may and player.influence >= s.components.prices["lords"] and bool(s.rows["lords"])

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        return _or_pass(s, s.components.moves.claim, s.rows["lords"])

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        buy(s, player, choice, "claim", self.rule)
        player.lords += (choice,)
        if len(player.lords) == LORDS_TO_END:
            announce_end(s, player, "lords")

    def forgo(self, s: PhasesState, player: Player, *, asked: bool) -> None:
        # At the limit, the log would say the same in every later round.
        if s.events is not None and len(player.lords) < s.limits.lords:
            super().forgo(s, player, asked=asked)


class Reward(Turn):
    rule = "P13"

    def is_open(self, s: PhasesState, player: Player) -> bool:
        return len(s.picks) < player.crowns(s.components)

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        moves = []
        for kind in s.components.reward_line(len(s.picks)):
            if kind != "location" or s.decks[DECK_FOR[FREE_LOCATION]]:
                moves.append(s.components.moves.reward[kind])
        return moves

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        if choice == "location":
            s.due = (CROWN,)
        else:
            n = s.components.reward_line(len(s.picks) - 1)[choice]
            gained = gain(s, choice, n)
            if s.events is not None:
                s.tell("reward", self.rule, s.turn, token=choice, n=n, gained=gained)


TURNS: dict[str, Turn] = {
    "adventure": Adventure(),
    "recruit": Recruit(),
    "exploration": Exploration(),
    "claim": Claim(),
    "reward": Reward(),
}


def play(s: PhasesState, move: Move) -> None:
    if choice := move.args:
        s.picks += choice
        TURNS[s.phase].pick(s, s.players[s.turn], choice[0])
    elif s.picks:
        s.picks += (PASSED,)
        s.tell("stop", "P22", s.turn, phase=s.phase)
    else:
        s.picks = (PASSED,)
        TURNS[s.phase].forgo(s, s.players[s.turn], asked=True)
    settle(s)


def draw(s: PhasesState, card: str) -> None:
    deck = s.drawing
    s.decks[deck] = dealt_from(s.decks[deck], card)
    if s.due:
        receive(s, card)
    else:
        lay(s, card)
        if can_fill(s, deck):
            return  # the same deck goes on
    settle(s)


def settle(s: PhasesState) -> None:
    """Carry out all that needs nobody, and say who acts next."""
    while True:
        if s.due and (deck := run_due(s)):
            s.actor, s.drawing = CHANCE, deck
            return
        if s.phase in TURNS:
            turn, player = TURNS[s.phase], s.players[s.turn]
            if PASSED not in s.picks and turn.is_open(s, player):
                s.actor, s.drawing = s.turn, ""
                return
            if not s.picks:
                s.picks = (PASSED,)
                turn.forgo(s, player, asked=False)
            if not s.due:
                _next_turn(s)
        elif s.phase == "over":
            s.actor, s.drawing = NOBODY, ""
            return
        elif deck := deck_to_deal(s):
            s.actor, s.drawing = CHANCE, deck
            return
        else:
            _next_round(s)


def _next_turn(s: PhasesState) -> None:
    s.picks, s.turn = (), (s.turn + 1) % len(s.players)
    if s.turn == s.starter:
        s.phase = _AFTER[s.phase]
        if s.events is not None and s.phase != "refill":
            s.tell("phase", "P6", None, phase=s.phase)
    if s.phase == "reward":
        happen(s, s.players[s.turn], "reward")


def _next_round(s: PhasesState) -> None:
    s.gaps = dict.fromkeys(ROWS, ())
    if s.phase == "refill":
        if is_last_round(s.components, s.players, s.round):
            _finish(s)
            return
        s.starter = s.turn = _next_starter(s)
        s.round += 1
    s.phase = PHASES[0]
    s.tell("round", "P7", s.starter, number=s.round)


def _next_starter(s: PhasesState) -> int:
    """Of those with the fewest locations, the first after the last starter (P7)."""
    held = [len(player.locations) for player in s.players]
    return (held * 2).index(min(held), s.starter + 1) % len(held)


def _finish(s: PhasesState) -> None:
    s.phase = "over"
    tell_result(s)


def tell_result(s: PhasesState) -> None:
    if s.events is not None and not score_is_known(s.players):
        s.tell(NOTE, "P20", None, text=outcome_so_far([]))
    elif s.events is not None:
        winners, points, tie_break = standings(s.components, s.players)
        rule = "P21" if tie_break or winners[1:] else "P20"
        s.tell("result", rule, None, winners=winners, points=points, tie_break=tie_break)
