"""Keys and locations (A35-A43, A66, A67)."""

from collections.abc import Sequence

from ....core.moves import Move
from ....core.piles import minus, plus
from ..components import KEY, KEYS_NEEDED, MOST_DRAWN
from ..state import AbyssState, Player, Task
from .phase import Decision, Draw


def location_moves(s: AbyssState, seat: int) -> list[Move]:
    if s.players[seat].key_count() < KEYS_NEEDED:
        return []
    draws = [s.components.moves.draw[count] for count in range(1, min(MOST_DRAWN, len(s.stack)) + 1)]
    return [s.components.moves.claim[name] for name in s.locations] + draws


def draw_tiles(s: AbyssState, seat: int, count: int, ambassador: str = "") -> None:
    s.push("keep", seat, ambassador)
    for _ in range(count):
        s.push("tile", seat)


def gain(s: AbyssState, seat: int, location: str) -> None:
    s.players[seat].locations += (location,)
    if location in s.components.swappable:
        s.push("smokers", seat)


def move_lords(player: Player, old: str, new: str) -> None:
    """Give up one location, and leave its lords beneath another."""
    player.locations = minus(player.locations, old)
    player.covered = {lord: new if above == old else above for lord, above in player.covered.items()}


def _cover(player: Player, lords: Sequence[str], location: str) -> None:
    player.active = tuple(lord for lord in player.active if lord not in lords)
    player.covered = {**player.covered, **dict.fromkeys(lords, location)}


def _claim(s: AbyssState, seat: int, location: str, ambassador: str = "") -> None:
    s.tell("claim", "A66" if ambassador else "A40", seat, location=location)
    gain(s, seat, location)
    if not ambassador:
        s.push("cover", seat, location)
    elif ambassador in s.players[seat].active:
        _cover(s.players[seat], [ambassador], location)
        s.tell("cover", "A66", seat, location=location, lords=[ambassador], keys=0)


class FirstLocation(Draw):
    name, pile = "first-location", "location stack"

    def bag(self, s: AbyssState, task: Task) -> Sequence[str]:
        return s.stack

    def resolve(self, s: AbyssState, task: Task, outcome: str) -> None:
        s.stack = minus(s.stack, outcome)
        s.locations += (outcome,)
        s.tell("face-up", "A6", None, locations=[outcome])


class LocationCheck(Decision):
    """Step 5, over and over while the keys last."""

    name, rule = "location", "A39"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return location_moves(s, task.seat)

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        s.pending.append(task)
        if move.verb == "draw":
            draw_tiles(s, task.seat, int(move.args[0]))
        else:
            s.locations = minus(s.locations, move.args[0])
            _claim(s, task.seat, move.args[0])

    def proceed(self, s: AbyssState, task: Task) -> None:
        s.push("limit-check", task.seat)


class Tile(FirstLocation):
    name = "tile"

    def resolve(self, s: AbyssState, task: Task, outcome: str) -> None:
        s.stack = minus(s.stack, outcome)
        s.drawn += (outcome,)
        s.tell("tile", "A40", task.seat, location=outcome)


class Keep(Decision):
    """One of the tiles just drawn. `about` names the ambassador who drew them, if any."""

    name, rule = "keep", "A40"

    def waits(self, s: AbyssState, task: Task) -> bool:
        return len(s.drawn) > 1

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [s.components.moves.claim[name] for name in s.drawn]

    def proceed(self, s: AbyssState, task: Task) -> None:
        if s.drawn:
            self.play(s, task, s.components.moves.claim[s.drawn[0]])

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        rest, s.drawn = minus(s.drawn, move.args[0]), ()
        s.locations += rest
        if rest:
            s.tell("face-up", "A40", None, locations=list(rest))
        _claim(s, task.seat, move.args[0], task.about)


class Cover(Decision):
    """The three keys that pay for the location in `about`, asked only where there is a choice (A41, D3)."""

    name, rule = "cover", "A41"

    def waits(self, s: AbyssState, task: Task) -> bool:
        player = s.players[task.seat]
        lords = len(player.keyed_lords())
        return lords > 0 and lords + player.keys * (s.options["keys"] == "published") > KEYS_NEEDED

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        player = s.players[task.seat]
        moves = [s.components.moves.cover[lord] for lord in player.keyed_lords() if lord not in s.picked]
        if s.options["keys"] == "published" and player.keys > s.picked.count(KEY):
            moves.append(s.components.moves.spend_key)
        return moves

    def proceed(self, s: AbyssState, task: Task) -> None:
        self._spend(s, task, s.players[task.seat].keyed_lords())

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        s.picked = plus(s.picked, move.args[0])
        if len(s.picked) < KEYS_NEEDED:
            s.pending.append(task)
        else:
            lords, s.picked = [lord for lord in s.picked if lord != KEY], ()
            self._spend(s, task, lords)

    def _spend(self, s: AbyssState, task: Task, lords: list[str]) -> None:
        player, tokens = s.players[task.seat], KEYS_NEEDED - len(lords)
        player.keys -= tokens
        _cover(player, lords, task.about)
        s.tell("cover", self.rule, task.seat, location=task.about, lords=lords, keys=tokens)


class Smokers(Decision):
    name, rule, secret = "smokers", "A67", True

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        if not s.stack or not s.players[task.seat].swappable():
            return []
        return [*(s.components.moves.swap[name] for name in s.stack), s.components.moves.pass_]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        old = s.players[task.seat].swappable() or ""
        if move.verb == "pass":
            s.tell("keep-smokers", self.rule, task.seat, source=old)
            return
        location = move.args[0]
        s.stack, s.removed = minus(s.stack, location), plus(s.removed, old)
        gain(s, task.seat, location)
        move_lords(s.players[task.seat], old, location)
        s.tell("swap", self.rule, task.seat, source=old, location=location)


PHASES = (FirstLocation(), LocationCheck(), Tile(), Keep(), Cover(), Smokers())
