"""Someone who sits at a real game, which a bot's game stands for, and enters what their seat sees of it."""

from collections import Counter

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.core.chance import Moment
from tablewidgets.core.following import due_draw
from tests.presenter.page import Page

DEAL = "Jailer, Hunter, Slaver, Elder, Sage, Keeper, Chasm"


def real_game(game_id, seats, seed, bot="easy", **options):
    game, player = tw.new(game_id, seats, seed=seed, **options), tw.bot(bot)
    while not game.is_over:
        game.step(player)
    return game


def seen_lines(game, me):
    """The seat's log: each move with its seat and the draws that the seat saw and could not foretell."""
    cursor = cursor_of(game)
    moment = Moment(cursor.rules, cursor.rules.start(), 0)
    for node in cursor.line:
        due = [due_draw(moment, node.move, node.outcomes[:index]) for index in range(len(node.outcomes))]
        yield node, [drawn for drawn, each in zip(node.outcomes, due, strict=True) if me in each.seen_by]
        node.replay(moment)


class SheetPage(Page):
    def __init__(self, game_id="abyss", players=("Me", "Bo"), *, game=None, **settings):
        if game is None:
            game = (table := tw.transcribe(game_id, players, **settings)).game
            table.close()
        self.game = game
        super().__init__(self.game)

    def _draw(self):
        super()._draw()
        del self.views[:-1]

    @property
    def sheet(self):
        return self.view["transcript"]

    @property
    def asks(self):
        return self.words(self.view["prompt"]["question"])

    @property
    def pause(self):
        return self.sheet["pause"] and self.words(self.sheet["pause"]["text"])

    def entry(self, do, **fields):
        self.do("entry", do=do, **fields)

    def type(self, *texts):
        for text in texts:
            self.entry("type", text=text)

    def lines(self):
        return [" -> ".join([row["move"], *row["outcomes"]]) for row in self.game.history()]

    # What a scribe does, which a browser's page does by clicks

    def press(self, decider, move):
        self.entry("move", decider=decider, move=move)

    def skip_to(self, decider):
        self.entry("skip", decider=decider)

    def pick(self, outcome):
        self.entry("draw", text=outcome)

    def on_board(self, move):
        self.play(move)


def keys_of(decider):
    return [key["value"] for group in decider["groups"] for key in group["keys"]]


def offered(sheet):
    return [key["value"] for key in (sheet["palette"] or {}).get("keys", ()) if key and not key.get("spent")]


def follow(page, game, me):
    """Enter the whole game with only what the page offers. Return the taps by the number of turns begun."""
    display, taps, turn, passed = cursor_of(game).rules.display, Counter(), 0, 0
    unsaid = ("pass", *display.transcribing.leads)

    def tap(how, *args):
        taps[turn] += 1
        how(*args)

    for node, draws in seen_lines(game, me):
        move, deciders = node.move, page.sheet["deciders"]
        by_draw = draws and passed + 1 == len(deciders) and page.sheet["palette"] and move in unsaid
        if move == "pass" and passed + 1 < len(deciders):
            passed += 1
        elif move:
            assert deciders[passed]["seat"] == node.seat
            if not by_draw and move in keys_of(deciders[passed]):
                tap(page.press, passed, str(move))
            elif not by_draw:
                if passed:
                    assert "duty" in deciders[passed]
                    tap(page.skip_to, passed)
                keyed = move in keys_of(page.sheet["deciders"][0])
                assert keyed or (page.sheet["on_board"] and move in page.view["moves"])
                tap(page.press, 0, str(move)) if keyed else tap(page.on_board, str(move))
            passed = 0
        for index, drawn in enumerate(draws):
            # The last piece of a pile is not asked for.
            if drawn in offered(page.sheet) and ((by_draw and not index) or not page.sheet["deciders"]):
                tap(page.pick, drawn)
        turn += sum(display.heading(event) is not None for event in node.events)
    return taps


def dealt(players=("Me", "Bo"), **settings):
    page = SheetPage("abyss", players, **settings)
    page.type(DEAL)
    return page
