"""Exploring, buying, monsters and the council (A11-A24)."""

from collections.abc import Sequence

from ....core.moves import Move
from ....core.piles import dealt_from, minus, plus
from ....core.unknown import UNKNOWN, masked, shown
from ..components import MONSTER, TRACK_SLOTS, Lord
from ..state import AbyssState, Player, Task, harming
from .phase import Compulsory, Decision, Draw


def reveal(s: AbyssState) -> None:
    if not s.deck:
        s.deck, s.discard, s.deck_seen = s.discard, (), True
        s.tell("reshuffle", "A16", None, count=len(s.deck))
    s.push("reveal", s.turn)


def ally_price(s: AbyssState) -> int:
    """A18."""
    return len(s.bought) + 1


def reward_level(players: Sequence[Player], seat: int, threat: int) -> int:
    """A22, A57."""
    for lord in harming(players, seat, "lower_threat"):
        threat = max(1, threat - lord.n)
    return threat


def pile_moves(s: AbyssState) -> list[Move]:
    council, moves = s.components.moves.council, []
    for race, pile in s.council.items():
        if pile:
            moves.append(council[race])
    return moves


def take_pile(s: AbyssState, seat: int, race: str, rule: str) -> None:
    player = s.players[seat]
    pile, unseen = s.lift_pile(race)
    player.hand = plus(player.hand, *pile)
    if unseen:
        player.unseen = plus(player.unseen, *unseen)
        player.unseen_races = plus(player.unseen_races, *[race] * len(unseen))
    if s.events is not None:
        s.tell("council", rule, seat, race=race, count=len(pile))


def _offer_after(s: AbyssState, seat: int) -> None:
    """Ask the next rival who can buy, or come back to the explorer (A17, A19)."""
    price, seats = ally_price(s), len(s.players)
    while (seat := (seat + 1) % seats) != s.turn:
        if seat not in s.bought and s.players[seat].pearls >= price:
            s.push("offer", seat)
            return
    s.push("explore", seat)


class Reveal(Draw):
    name, pile = "reveal", "exploration deck"

    def bag(self, s: AbyssState, task: Task) -> Sequence[str]:
        return s.deck

    def resolve(self, s: AbyssState, task: Task, outcome: str) -> None:
        s.deck = dealt_from(s.deck, outcome)
        s.track += (outcome,)
        if s.events is not None:
            s.tell("reveal", "A11", task.seat, card=shown(outcome), slot=len(s.track))
        if outcome == MONSTER:
            s.push("explore", task.seat)
        else:
            _offer_after(s, task.seat)


class Offer(Compulsory):
    name, rule = "offer", "A17"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        table = s.components.moves
        return [table.buy, table.pass_]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        ally = s.track[-1]
        if move.verb == "pass":
            if s.events is not None:
                s.tell("pass", "A17", task.seat, card=shown(ally))
            _offer_after(s, task.seat)
            return
        buyer, price = s.players[task.seat], ally_price(s)
        s.tell("buy", "A18", task.seat, card=shown(ally), pearls=price, seller=s.turn, slot=len(s.track))
        buyer.pearls -= price
        buyer.hand = plus(buyer.hand, ally)
        s.players[s.turn].pearls += price
        s.bought = plus(s.bought, task.seat)
        s.track = s.track[:-1]
        reveal(s)


class Explore(Compulsory):
    """The explorer takes the newest ally, fights the newest monster, or goes on."""

    name, rule = "explore", "A12"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        table = s.components.moves
        if s.track[-1] == MONSTER:
            row = s.components.rewards[reward_level(s.players, task.seat, s.threat)]
            moves = [table.fight[reward] for reward in row if reward.tokens <= len(s.token_supply)]
        else:
            moves = [table.take]
        if len(s.track) < TRACK_SLOTS:
            moves.append(table.continue_)
        return moves

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        seat, card, slot = task.seat, s.track[-1], len(s.track)
        player = s.players[seat]
        if move.verb == "continue":
            if card == MONSTER:
                s.threat = min(s.components.top_threat, s.threat + 1)
                s.tell("threat", "A21", seat, threat=s.threat)
            reveal(s)
            return
        if move.verb == "take":
            player.hand = plus(player.hand, card)
            s.track = s.track[:-1]
            if s.events is not None:
                s.tell("take", "A12", seat, card=shown(card), slot=slot)
        else:
            keys, pearls, tokens = s.components.moves.reward_of[move]
            player.keys += keys
            player.pearls += pearls
            s.threat = 1
            s.tell("fight", "A22", seat, keys=keys, pearls=pearls, tokens=tokens, slot=slot)
            for _ in range(tokens):
                s.push("token", seat)
        if slot == TRACK_SLOTS:
            player.pearls += 1
            s.tell("last-slot", "A14", seat)
        _clear_track(s, seat)


def _clear_track(s: AbyssState, seat: int) -> None:
    """A15, A58."""
    track, s.track, s.bought = s.track, (), ()
    if not track:
        return
    if s.events is not None:
        s.tell("sweep", "A15", seat, cards=masked(track))
    races = set()
    for card in track:
        if card == MONSTER:
            s.discard = plus(s.discard, card)
        elif card == UNKNOWN:
            s.strays += (card,)
        else:
            races.add(race := s.components.race.get(card) or card.partition("-")[0])
            s.council[race] = plus(s.council[race], card)
    for lord in s.components.by_effect["council_pearls"]:
        if (races or UNKNOWN in track) and lord.name in s.players[seat].active:
            pay_income(s, seat, lord, len(races) or 1)


def pay_income(s: AbyssState, seat: int, lord: Lord, times: int = 1) -> None:
    s.players[seat].pearls += lord.n * times
    s.tell("income", lord.rule or "A44", seat, lord=lord.name, pearls=lord.n * times)


class Token(Draw):
    name, pile = "token", "monster tokens"

    def waits(self, s: AbyssState, task: Task) -> bool:
        return bool(s.token_supply)

    def bag(self, s: AbyssState, task: Task) -> Sequence[str]:
        return [s.components.token_names[value] for value in s.token_supply]

    def resolve(self, s: AbyssState, task: Task, outcome: str) -> None:
        player, value = s.players[task.seat], s.components.token_values.get(outcome, 0)
        s.token_supply = minus(s.token_supply, value)
        player.tokens = plus(player.tokens, value)
        s.tell("token", "A23", task.seat)
        s.confide(task.seat, value=value or UNKNOWN)


class Alchemist(Decision):
    """The second pile of a council action."""

    name, rule = "alchemist", "A61"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return pile_moves(s)

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        take_pile(s, task.seat, move.args[0], self.rule)


class Apprentice(Alchemist):
    name = "apprentice"


PHASES = (Reveal(), Offer(), Explore(), Token(), Alchemist(), Apprentice())
