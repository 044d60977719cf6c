"""A small game that meets the whole contract, for testing shared code. RULEBOOK has its rules.

A position has each player's "coins", "hand" and "vault", then "to_move", "rounds_left", "discard", "phase", "picked".
"""

from collections import Counter as Tally
from dataclasses import dataclass, field, replace
from typing import ClassVar

from tablewidgets.core.display import Button, Display, Prompt
from tablewidgets.core.layout import Counter, Mat, Pile, Row
from tablewidgets.core.moves import MoveTable
from tablewidgets.core.options import Choice
from tablewidgets.core.piles import even_odds
from tablewidgets.core.rules import CHANCE, NOBODY, GameType, RulesEngine, State, totals
from tablewidgets.core.viewpoints import ALL, sees
from tablewidgets.text.errors import Refusal
from tablewidgets.text.messages import Seat, Term, msg, plural, series
from tablewidgets.text.spelling import Names

RULEBOOK = """# Toy

- **T1** The deck has three each of sun-1 to sun-3 and moon-1 to moon-3. Everyone is dealt two, face down.
- **T2** A turn is one action: `draw`, `roll`, `sell` or `bury`.
- **T3** `draw` takes a card from the deck, unseen by rivals.
- **T4** `roll` earns as many coins as the die shows.
- **T5** `sell`, then `pick` one or more cards from the hand, then `confirm`: they earn their values in coins.
- **T6** `bury`, then `hide` a card from the hand in your vault. Rivals do not learn which.
- **T7** The game ends after four rounds. Coins count once and the vault's cards twice. A tie is shared.
"""

VALUE = {f"{suit}-{value}": value for suit in ("moon", "sun") for value in (1, 2, 3)}
BOX = Tally(dict.fromkeys(VALUE, 3))
DICE = {"small": ("1", "2", "3"), "large": ("1", "2", "3", "4", "5", "6")}
ROUNDS = 4

TABLE = MoveTable()
DRAW, ROLL, SELL, BURY, CONFIRM = (TABLE.add(verb) for verb in ("draw", "roll", "sell", "bury", "confirm"))
PICK, HIDE = TABLE.add_each("pick", VALUE), TABLE.add_each("hide", VALUE)

CARD = Names(msg("card"), VALUE)
VERBS = {"action": ("draw", "roll", "sell", "bury"), "sell": ("pick", "confirm"), "bury": ("hide",)}
DRAWS = ("deal", "draw", "roll")
PHASE = Names(msg("phase"), (*VERBS, *DRAWS, "over"))
RULE = {"action": "T2", "sell": "T5", "bury": "T6"}
DUTY = {"action": msg("choose an action"), "sell": msg("sell cards"), "bury": msg("hide a card")}


@dataclass(slots=True)
class ToyState(State):
    hands: list[list[str]]
    vaults: list[list[str]]
    coins: list[int]
    deck: list[str]
    discard: list[str] = field(default_factory=list)
    picked: list[str] = field(default_factory=list)
    phase: str = "deal"
    turn: int = 0
    rounds_left: int = ROUNDS
    actor: int = CHANCE
    events: list | None = field(default=None, compare=False, repr=False)

    def copy(self):
        flat = {name: getattr(self, name).copy() for name in ("coins", "deck", "discard", "picked")}
        nested = {name: [pile.copy() for pile in getattr(self, name)] for name in ("hands", "vaults")}
        return replace(self, **flat, **nested, events=None)

    def enter(self, phase):
        self.phase = phase
        self.actor = NOBODY if phase == "over" else CHANCE if phase in DRAWS else self.turn

    def end_turn(self):
        self.turn = (self.turn + 1) % len(self.hands)
        self.rounds_left -= self.turn == 0
        self.enter("action" if self.rounds_left else "over")
        if not self.rounds_left:
            self.tell("end", "T7", None)


def shift(card, source, target):
    # Piles are kept sorted, so that their order tells nothing.
    source.remove(card)
    target[:] = sorted([*target, card])


def hidden_piles(state, viewpoint):
    return [
        pile for piles in (state.hands, state.vaults) for seat, pile in enumerate(piles) if not sees(viewpoint, seat)
    ]


def size(held):
    return held if isinstance(held, int) else len(held)


class ToyDisplay(Display):
    title = msg("Toy")
    turn_rule = "T2"
    score_parts: ClassVar = {"coins": msg("Coins"), "vault": msg("Vault")}

    def stage(self, view):
        return plural("{n} round left", "{n} rounds left", view["rounds_left"])

    def duty(self, view):
        return DUTY[view["phase"]]

    def prompt(self, view, moves):
        phase = view["phase"]
        buttons = [Button(move, msg(move.capitalize()), move is CONFIRM) for move in moves if not move.args]
        prompt = Prompt(msg("Please {duty}.", duty=DUTY[phase]), msg("Click a button or a card."), RULE[phase], buttons)
        hand = view["players"][view["to_move"]]["hand"]
        if phase == "sell" and isinstance(hand, list):
            everything = [PICK[card] for card in sorted(hand + view["picked"])]
            return prompt._replace(suggestion=everything, suggestion_label=msg("Pick them all"))
        return prompt

    def narrate(self, event):
        who, details = Seat(event.seat), event.details
        if event.kind == "end":
            return msg("The game is over.")
        if event.kind == "roll":
            return plural("{who} rolls {n} coin.", "{who} rolls {n} coins.", details["coins"], who=who)
        if event.kind == "sell":
            return msg("{who} sells {cards}.", who=who, cards=series(details["cards"]))
        card = Term(msg("{card}", card=details["card"]), strong=True) if "card" in details else msg("a card")
        return msg("{who} draws {card}." if event.kind == "draw" else "{who} hides {card}.", who=who, card=card)

    def layout(self, view):
        def row(label, held):
            return Row(label, [Pile(msg("cards"), held)] if isinstance(held, int) else held)

        mats = [
            Mat(
                seat,
                [
                    Row(msg("Purse"), [Counter(msg("coins"), player["coins"])]),
                    row(msg("Hand"), player["hand"]),
                    row(msg("Vault"), player["vault"]),
                ],
            )
            for seat, player in enumerate(view["players"])
        ]
        return [*(row(msg(key.capitalize()), view[key]) for key in ("deck", "discard", "picked")), *mats]

    def board(self, view):
        return {key: view[key] for key in ("players", "deck", "discard", "picked")}

    def components(self):
        return {"values": dict(VALUE)}

    def rulebook(self):
        return RULEBOOK


class Toy(RulesEngine[ToyState]):
    def start(self):
        seats = range(self.seats)
        return ToyState([[] for _ in seats], [[] for _ in seats], [0 for _ in seats], sorted(BOX.elements()))

    def legal(self, state):
        hand = dict.fromkeys(state.hands[state.turn])
        if state.phase == "action":
            return [DRAW] * bool(state.deck) + [ROLL] + [SELL, BURY] * bool(hand)
        if state.phase == "sell":
            return [PICK[card] for card in hand] + [CONFIRM] * bool(state.picked)
        return [HIDE[card] for card in hand] if state.phase == "bury" else []

    def apply(self, state, move):
        seat = state.turn
        if state.phase == "action":
            state.enter(move.verb)
        elif move.verb == "pick":
            shift(move.args[0], state.hands[seat], state.picked)
        elif move.verb == "hide":
            shift(move.args[0], state.hands[seat], state.vaults[seat])
            state.tell("hide", "T6", seat)
            state.confide(seat, card=move.args[0])
            state.end_turn()
        elif move is CONFIRM:
            state.tell("sell", "T5", seat, cards=tuple(state.picked))
            state.coins[seat] += sum(VALUE[card] for card in state.picked)
            state.discard, state.picked = sorted(state.discard + state.picked), []
            state.end_turn()

    def bag(self, state):
        return ("die", DICE[self.options["die"]]) if state.phase == "roll" else ("deck", state.deck)

    def resolve(self, state, outcome):
        seat = state.turn
        if state.phase == "roll":
            state.coins[seat] += int(outcome)
            state.tell("roll", "T4", seat, coins=int(outcome))
        else:
            shift(outcome, state.deck, state.hands[seat])
            state.tell("draw", "T1" if state.phase == "deal" else "T3", seat)
            state.confide(seat, card=outcome)
        if state.phase != "deal":
            state.end_turn()
            return
        state.turn = (seat + 1) % self.seats
        if len(state.hands[-1]) >= 2 or not state.deck:
            state.enter("action")

    def mid_run(self, state):
        return state.phase == "sell"

    def why_not(self, state, move):
        who, hand = Seat(state.turn), state.hands[state.turn]
        if state.phase == "over":
            return Refusal("T7", msg("The game is over."))
        if move.verb not in VERBS[state.phase]:
            return Refusal(RULE[state.phase], msg("{who} must {duty}.", who=who, duty=DUTY[state.phase]))
        if move is DRAW and not state.deck:
            return Refusal("T3", msg("The deck is empty."))
        if move in (SELL, BURY) and not hand:
            return Refusal(RULE[move], msg("{who} holds no cards.", who=who))
        if move.args and move.args[0] not in hand:
            return Refusal(RULE[state.phase], msg("{who} holds no {card}.", who=who, card=move.args[0]))
        if move is CONFIRM and not state.picked:
            return Refusal("T5", msg("A sale needs at least one card."))
        return None

    def most_plies(self):
        return ROUNDS * self.seats * 2 + BOX.total()

    def census(self, state):
        return [
            card for pile in (state.deck, state.discard, state.picked, *state.hands, *state.vaults) for card in pile
        ]

    def view(self, state, viewpoint):
        def held(piles, seat):
            return list(piles[seat]) if state.phase == "over" or sees(viewpoint, seat) else len(piles[seat])

        return {
            "players": [
                {"coins": coins, "hand": held(state.hands, seat), "vault": held(state.vaults, seat)}
                for seat, coins in enumerate(state.coins)
            ],
            "to_move": state.turn,
            "phase": state.phase,
            "rounds_left": state.rounds_left,
            "discard": list(state.discard),
            "picked": list(state.picked),
            "deck": len(state.deck),
        }

    def needs_secrets(self, state):
        return state.phase in ("sell", "bury")

    def is_secret(self, move):
        return move.verb == "hide"

    def odds(self, state, viewpoint):
        held = [card for pile in hidden_piles(state, viewpoint) for card in pile]
        return {"deck": even_odds(state.deck, held), "die": even_odds(DICE[self.options["die"]])}

    def resample(self, state, viewpoint, rng):
        twin = state.copy()
        if state.phase != "over":
            hidden = [*hidden_piles(twin, viewpoint), twin.deck]
            pool = sorted(card for pile in hidden for card in pile)
            rng.shuffle(pool)
            for pile in hidden:
                pile[:] = sorted(pool.pop() for _ in pile)
        return twin

    def encode(self, view):
        numbers = [view["to_move"], view["rounds_left"], view["deck"]]
        for player in view["players"]:
            hand = player["hand"] if isinstance(player["hand"], list) else []
            numbers += [player["coins"], size(player["hand"]), size(player["vault"]), *map(hand.count, VALUE)]
        return [float(number) for number in numbers]

    def heuristic(self, view, moves):
        if view["phase"] == "action":
            return BURY if any(VALUE[card] > 1 for card in view["players"][view["to_move"]]["hand"]) else ROLL
        return max(moves, key=lambda move: VALUE[move.args[0]] if move.args else 0)

    def score_sheets(self, state, viewpoint):
        return [
            {
                "coins": [(msg("coins"), player["coins"])],
                "vault": [] if isinstance(player["vault"], int) else [(c, 2 * VALUE[c]) for c in player["vault"]],
            }
            for player in self.view(state, viewpoint)["players"]
        ]

    def winners(self, state):
        points = [totals(sheet)["total"] for sheet in self.score_sheets(state, ALL)]
        return [seat for seat, total in enumerate(points) if total == max(points)]

    def to_position(self, state):
        return {key: value for key, value in self.view(state, ALL).items() if key != "deck"}

    def from_position(self, fields, players, coming, rng):
        state = ToyState(
            hands=[sorted(player.names("hand", CARD)) for player in players],
            vaults=[sorted(player.names("vault", CARD)) for player in players],
            coins=[player.number("coins", 0) for player in players],
            deck=[],
            discard=sorted(fields.names("discard", CARD)),
            picked=sorted(fields.names("picked", CARD)),
            turn=fields.number("to_move", 0, 0, self.seats - 1),
        )
        state.enter(fields.name("phase", PHASE) or "action")
        state.rounds_left = fields.number("rounds_left", ROUNDS, int(state.phase != "over"))
        placed = Tally(card for pile in (*state.hands, *state.vaults, state.discard, state.picked) for card in pile)
        for card in placed - BOX:
            fields.fault(msg("The game has 3 of {card}, and the position uses {n}.", card=card, n=placed[card]))
        state.deck = sorted((BOX - placed).elements())
        if state.picked and state.phase != "sell":
            fields.fault(msg("Cards are picked only in a sale."), "picked")
        if (state.phase in ("deal", "draw") and not state.deck) or (state.actor >= 0 and not self.legal(state)):
            fields.fault(msg("There is no card for '{phase}'.", phase=state.phase), "phase")
        fields.finish()
        return state


class ToyType(GameType):
    id = "toy"
    revision = "1"
    seat_counts = range(2, 4)
    offered_options: ClassVar = {"die": Choice(msg("The die"), {"small": msg("1 to 3"), "large": msg("1 to 6")})}
    moves = TABLE
    outcomes = Names(msg("card or roll"), (*VALUE, *DICE["large"]))
    display = ToyDisplay()

    def __init__(self, engine=Toy):
        self.engine = engine

    def __reduce__(self):
        return "TOY"

    def rules(self, seats, options):
        return self.engine(self, seats, options)

    def cards(self):
        return [{"name": card, "value": value, "copies": BOX[card]} for card, value in VALUE.items()]


TOY = ToyType()
