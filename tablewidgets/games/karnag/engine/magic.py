"""Gem and Capture (K18, K19), potions and knowledge steps (K20, K21, K26), and power cards (K23)."""

from ....core.moves import Move
from ....core.piles import minus, plus
from ....core.rules import CHANCE
from ..components import TRACKS
from ..geometry import COUNCIL
from ..rays import capture_cost, crossings, gem_cost, obstacle, sightings
from ..state import KarnagState, Task, swapped
from .resolution import allowance, decline, finish, skip

# Gem and Capture


def retire(s: KarnagState, druid: str, rule: str) -> None:
    player = s.players[s.seat]
    player.druids = swapped(player.druids, druid, COUNCIL)
    s.tell("retire", rule, s.seat, druid=druid, to=COUNCIL)


def enter_gem(s: KarnagState) -> int | None:
    player = s.players[s.seat]
    if len(player.gems) >= s.components.numbers.gems:
        skip(s, "gems")
    elif not (costs := [offer.cost for offer in crossings(s, s.seat)]):
        skip(s, "crossing")
    elif min(costs) > player.energy:
        skip(s, "energy", min(costs))
    else:
        return s.seat
    return None


def gem_moves(s: KarnagState) -> list[Move]:
    moves, gem, energy = [], s.components.moves.gem, s.players[s.seat].energy
    for (one, other), _, cost in crossings(s, s.seat):
        if cost <= energy:
            moves += [gem[one, other], gem[other, one]]
    return [*moves, s.components.moves.passing]


def place_gem(s: KarnagState, move: Move) -> None:
    if move == "pass":
        decline(s)
        return
    player, (leaving, staying) = s.players[s.seat], move.args
    cell, cost = s.components.geometry.crossings[leaving, staying], gem_cost(s, s.seat, leaving, staying)
    player.energy -= cost
    player.gems += (cell,)
    s.ground[cell] = "gem"
    s.tell("gem", "K18", s.seat, cell=cell, energy=-cost)
    retire(s, leaving, "K18")
    finish(s)


def enter_capture(s: KarnagState) -> int | None:
    costs = [offer.cost for offer in sightings(s, s.seat)]
    if s.left and costs and min(costs) <= s.players[s.seat].energy:
        return s.seat
    if s.hunter:
        _end_hunt(s)
    elif costs:
        skip(s, "energy", min(costs))
    else:
        skip(s, "sight")
    return None


def captures(s: KarnagState) -> list[Move]:
    moves, energy = s.components.moves, s.players[s.seat].energy
    return [moves.capture[offer.druids[0]] for offer in sightings(s, s.seat) if offer.cost <= energy] + [moves.passing]


def capture(s: KarnagState, move: Move) -> None:
    if move == "pass":
        (_end_hunt if s.hunter else decline)(s)
        return
    player, (post,) = s.players[s.seat], move.args
    cell = obstacle(s, s.seat, post)
    assert cell is not None
    prey, cost = s.creature_on(cell), capture_cost(s, s.seat, post, cell)
    kind = s.components.creatures[prey.kind]
    player.energy -= cost
    player.vp += kind.points
    player.captured += (prey.kind,)
    s.creatures = tuple(creature for creature in s.creatures if creature is not prey)
    del s.ground[cell]
    s.tell("capture", "K19", s.seat, creature=prey.kind, cell=cell, energy=-cost, points=kind.points)
    tasks = [task for task in (Task("learn", kind.knowledge), Task("draw", kind.cards)) if task.left]
    s.hunter = post
    if s.left > 1:
        finish(s, *tasks, Task("capture", s.left - 1))
    else:
        _end_hunt(s, *tasks)


def _end_hunt(s: KarnagState, *tasks: Task) -> None:
    assert s.hunter is not None
    retire(s, s.hunter, "K19")
    s.hunter = None
    finish(s, *tasks)


# Potions and knowledge


def enter_potion(s: KarnagState) -> int | None:
    if s.players[s.seat].posts():
        return s.seat
    skip(s, "druid")
    return None


def potions(s: KarnagState) -> list[Move]:
    return [*map(s.components.moves.potion.__getitem__, s.players[s.seat].posts()), s.components.moves.passing]


def brew(s: KarnagState, move: Move) -> None:
    if move == "pass":
        decline(s)
        return
    s.tell("potion", "K20", s.seat, energy=s.gain(s.players[s.seat], s.options.potion_energy))
    retire(s, move.args[0], "K20")
    finish(s, Task("learn", s.components.numbers.potion_knowledge))


def enter_learning(s: KarnagState) -> int | None:
    if s.left:
        if min(s.players[s.seat].tracks) < s.components.numbers.top_level:
            return s.seat
        s.tell("learned", "K21", s.seat)
    if s.phase == "council":
        s.phase, s.left = "end", 0
    else:
        finish(s)
    return None


def open_tracks(s: KarnagState) -> list[Move]:
    moves, top = s.components.moves.learn, s.components.numbers.top_level
    return [moves[track] for track, level in enumerate(s.players[s.seat].tracks) if level < top]


def learn(s: KarnagState, move: Move) -> None:
    player, track = s.players[s.seat], TRACKS.index(move.args[0])
    levels = list(player.tracks)
    levels[track] += 1
    points = s.components.numbers.top_level_points if levels[track] == s.components.numbers.top_level else 0
    player.tracks = tuple(levels)
    player.vp += points
    s.left -= 1
    s.tell("learn", "K21", s.seat, track=move.args[0], level=levels[track], points=points)


def tracks_or_pass(s: KarnagState) -> list[Move]:
    return [*open_tracks(s), s.components.moves.passing]


def learn_or_forgo(s: KarnagState, move: Move) -> None:
    if move == "pass":
        s.left = 0
        s.tell("forgo", "K26", s.seat)
    else:
        learn(s, move)


# Power cards


def suits(s: KarnagState, card: str) -> bool:
    """Whether the card may be played on the cube that is resolving."""
    return s.components.cards[card].pierce is None or s.then[0].phase in ("gem", "capture")


def enter_playing(s: KarnagState) -> int | None:
    if s.players[s.seat].cards:
        return s.seat
    finish(s)
    return None


def playable(s: KarnagState) -> list[Move]:
    moves = s.components.moves
    return [moves.play[card] for card in dict.fromkeys(s.players[s.seat].cards) if suits(s, card)] + [moves.passing]


def play_card(s: KarnagState, move: Move) -> None:
    if move == "pass":
        s.tell("hold", "K23", s.seat)
        finish(s)
        return
    player, (name,) = s.players[s.seat], move.args
    card = s.components.cards[name]
    player.cards = minus(player.cards, name)
    s.card, s.played = name, (*s.played, name)
    s.tell("play", "K23", s.seat, card=name, energy=s.gain(player, card.energy or 0))
    finish(s, *([Task(card.action, allowance(s, card.action))] if card.action else []))


def enter_drawing(s: KarnagState) -> int | None:
    if s.left:
        if s.deck:
            return CHANCE
        s.tell("empty-deck", "K23", s.seat)
    finish(s)
    return None


def draw_card(s: KarnagState, card: str) -> None:
    player = s.players[s.seat]
    player.cards = plus(player.cards, card)
    s.deck = minus(s.deck, card)
    s.left -= 1
    s.tell("draw", "K23", s.seat)
    s.confide(s.seat, card=card)
