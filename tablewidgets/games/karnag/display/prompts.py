"""What the deciding player is asked."""

from ....core.display import Button, Prompt
from ....text.messages import Param, Seat, Text, msg, plural
from .. import words as w
from ..engine import DECISIONS
from ..geometry import COUNCIL
from ..state import KarnagState

_DECLINE = msg("Decline")


def prompt(s: KarnagState) -> Prompt:
    question, guide, way_out = _destination(s, s.picked) if s.picked else _ask(s)
    buttons = [Button(s.moves.passing, way_out)] if way_out else []
    question = msg("{who}, {question}", who=Seat(s.actor), question=question)
    return Prompt(question, guide, DECISIONS[s.phase].rule, buttons)


def _ask(s: KarnagState) -> tuple[Text, Text, Text | None]:
    """The question, the guide, and the label of `pass` if it can be played."""
    player, n = s.players[s.actor], s.numbers
    match s.phase:
        case "post":
            question = msg("put druid {n} of {all} on the path.", n=len(player.druids) + 1, all=n.druids)
            return question, msg("Click a post. Two rays that cross can place a gem, and one can capture."), None
        case "cubes":
            question = msg("place cube {n} of {all} on an action.", n=n.cubes - player.cubes + 1, all=n.cubes)
            return (
                question,
                msg("Click a half with room. The numbers show the order in which cubes will resolve."),
                None,
            )
        case "card":
            question = msg("play a card before your {action}?", action=w.action(s.then[0].phase))
            return question, msg("Click a card in your hand. One at most is played on each cube."), msg("Play no card")
        case "move":
            question = msg("move a druid: you have {steps}.", steps=w.steps(s.left))
            guide = msg("Click a druid, then a post. Your druids share the steps, and each moves once.")
            return question, guide, msg("Stop moving") if s.moved else _DECLINE
        case "gem":
            guide = msg("Click a crossing, then say which of the two druids goes to the council.")
            return msg("place a gem: you have {energy}.", energy=w.energy(player.energy)), guide, _DECLINE
        case "capture":
            return _capture(s, w.energy(player.energy))
        case "potion":
            gain = w.energy(min(s.options.potion_energy, n.most_energy - player.energy))
            guide = msg("Click a druid. It goes to the council, and you gain {gain} and some knowledge.", gain=gain)
            return msg("which druid brews a potion?"), guide, _DECLINE
        case "shift":
            guide = msg("Click one of your gems, then a cell up to {steps} away.", steps=w.steps(n.shift_steps))
            return msg("shift a gem."), guide, _DECLINE
        case "control":
            guide = msg("Click any creature, then a cell up to {steps} away.", steps=w.steps(n.control_steps))
            return msg("move a creature."), guide, _DECLINE
    question = plural("take a knowledge step.", "take {n} knowledge steps.", s.left)
    guide = msg("Click a track. Level {top} scores {points}.", top=n.top_level, points=w.points(n.top_level_points))
    if s.phase == "council":
        return msg("you sway the council: {question}", question=question), guide, _DECLINE
    return question, guide, None


def _capture(s: KarnagState, energy: Param) -> tuple[Text, Text, Text]:
    if s.hunter:
        question = msg("capture again from {cell}? You have {energy}.", cell=w.cell(s.hunter), energy=energy)
        return question, msg("Click the creature that the druid now sees."), msg("Stop capturing")
    guide = plural(
        "Click a creature that one of your druids sees. That druid then goes to the council.",
        "Click a creature that one of your druids sees. The same druid may take up to {n}.",
        s.left,
    )
    return msg("capture a creature: you have {energy}.", energy=energy), guide, _DECLINE


def _destination(s: KarnagState, picked: str) -> tuple[Text, Text, None]:
    if picked == COUNCIL:
        question = msg("where does the druid from the council go? You have {steps}.", steps=w.steps(s.left))
    elif s.phase == "move":
        question = msg(
            "where does the druid on {cell} go? You have {steps}.", cell=w.cell(picked), steps=w.steps(s.left)
        )
    else:
        piece = w.thing("the", "gem") if s.phase == "shift" else w.beast("the", s.creature_on(picked).kind)
        question = msg("where does {piece} on {cell} go?", piece=piece, cell=w.cell(picked))
    return question, msg("The numbers are steps. Click the piece again to take it back."), None
