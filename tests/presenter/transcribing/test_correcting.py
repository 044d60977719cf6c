"""Corrections keep the later entries, Undo takes back anything, and a record holds all of it."""

import json
from random import Random

import pytest

import tablewidgets as tw
from tests.presenter.transcribing.scribe import SheetPage, dealt, keys_of, offered

TWO_TURNS = ("crab-1", "squid-2", "take", "crab-3", "buy", "crab-4", "take")


@pytest.fixture
def page():
    page = dealt()
    page.type(*TWO_TURNS)
    return page


def listed(page):
    rows = page.fetch("entry", do="list")["entries"]
    return [" ".join([page.words(row["label"]), *(page.words(each["label"]) for each in row["draws"])]) for row in rows]


def test_the_list_leaves_out_implied_passes_and_unseen_draws(page):
    page.type("crab-2", "take", "monster", "fight token")

    assert listed(page)[1:] == [
        *("Explore crab 1", "Continue squid 2", "Take", "Explore crab 3", "Buy crab 4", "Take"),
        *("Explore crab 2", "Take", "Explore a monster", "Fight for 1 token"),
    ]


def test_a_corrected_card_reaches_the_hand_that_took_it(page):
    page.entry("change", entry=2, draw=0)
    assert page.pause == "Enter what came in place of this: Me: Continue · squid 2. 4 later entries are kept."

    page.pick("squid-5")

    assert (page.pause, page.game.view(0)["players"][0]["hand"]) == (None, ["crab-3", "squid-5"])


def test_the_first_entry_that_no_longer_fits_is_marked_and_the_rest_wait(page):
    before = listed(page)
    page.entry("change", entry=2, draw=0)

    page.pick("monster")

    assert page.sheet["pause"]["misfit"] and page.pause.startswith("This no longer fits: Me: Take.")
    assert (page.fetch("entry", do="list")["fitted"], listed(page)[3:]) == (3, before[3:])
    page.entry("change", entry=3)
    page.press(0, "fight pearl")
    assert (page.pause, listed(page)[4:], page.game.view()["turn_number"]) == (None, before[4:], 3)


def test_a_card_that_came_twice_is_asked_for_again(page):
    page.type("crab-5")
    page.entry("change", entry=1, draw=0)

    page.pick("crab-5")
    assert page.pause.startswith("This no longer fits: Me: Explore · crab 5.") and page.asks == "Which card came?"
    page.pick("crab-1")

    assert (page.pause, page.lines()[-1]) == (None, "explore -> crab-1")


def test_a_forgotten_card_is_put_in_and_one_too_many_is_taken_out(page):
    lines = page.lines()
    page.entry("insert", entry=1)

    page.pick("jellyfish-1")
    assert page.lines() == ["explore -> jellyfish-1", "pass", "continue -> crab-1", *lines[1:]]
    page.entry("remove", entry=1)

    assert page.lines() == lines


def test_a_move_that_is_changed_keeps_its_draw(page):
    page.entry("change", entry=2)

    page.press(0, "buy")

    assert page.lines()[:3] == ["explore -> crab-1", "buy -> squid-2", "take"]


def test_the_deal_is_corrected_beneath_the_moves(page):
    lines = page.lines()
    page.game.comment("Too dear.")
    page.entry("change", entry=0, draw=1)

    page.pick("Oracle")

    assert (page.lines(), page.game.view()["court"][1], page.view["comment"]) == (lines, "Oracle", "Too dear.")


def test_a_correction_that_is_cancelled_or_undone_leaves_no_trace(page):
    record = page.game.record()
    page.entry("change", entry=5)
    page.skip_to(1)
    page.entry("resume")
    assert page.game.record() == record

    page.entry("change", entry=2, draw=0)
    page.pick("monster")
    page.entry("undo")

    assert page.game.record() == record


def test_the_entries_that_wait_are_dropped_only_on_a_yes(page):
    page.entry("remove", entry=3)
    assert page.question("entry", do="drop") == "Drop the 3 entries that wait?"

    page.entry("drop", sure=True)

    assert (page.pause, len(listed(page))) == (None, 3)


def test_undo_takes_back_a_payment_step_by_step(page):
    page.type("shellfish-5", "take", "squid-1", "take", "shellfish-3", "take", "squid-1", "take")
    for move in ("recruit Slaver", "pay shellfish-3", "pay shellfish-5", "confirm"):
        page.press(0, move)

    page.entry("undo")
    page.entry("undo")

    assert page.view["draft"] == ["recruit Slaver", "pay shellfish-3"]


def test_after_a_reload_undo_goes_back_entry_by_entry_to_a_blank_sheet(page):
    page, latest = SheetPage(game=tw.loads(page.game.record())), []
    while page.sheet["may_undo"]:
        page.entry("undo")
        latest.append(page.words(page.sheet["latest"]))

    assert latest[:4] == ["Me: Buy · crab 4", "Me: Buy", "Bo: Explore · crab 3", "Me: Take"]
    assert (len(latest), latest[-1]) == (len(TWO_TURNS) + 7, "The deal")


def tap_anything(page, rng):
    sheet, count = page.sheet, len(page.presenter.sheet.entries())
    moves = [{"decider": n, "move": move} for n, each in enumerate(sheet["deciders"]) for move in keys_of(each)]
    if rng.random() < 0.12:
        how = rng.choice(["change", "change", "insert", "remove"])
        return page.send("entry", do=how, entry=rng.randrange(count), **rng.choice([{}, {"draw": 0}]))
    if sheet["pause"] and sheet["pause"]["misfit"] and rng.random() < 0.5:
        return page.send("entry", do="remove", entry=sheet["pause"]["entry"])
    if sheet["palette"] and (not moves or rng.random() < 0.5):
        return page.send("entry", do="draw", text="?" if rng.random() < 0.04 else rng.choice(offered(sheet)))
    if moves and not sheet["on_board"]:
        return page.send("entry", do="move", **rng.choice(moves))
    return page.send("play", move=rng.choice(page.view["moves"] or ["pass"]))


@pytest.mark.filterwarnings("ignore:Play cannot go on without")
@pytest.mark.parametrize("game_id", ["abyss", "abyss-phases", "karnag"])
def test_whatever_is_tapped_the_record_holds_it_and_undo_takes_it_back(game_id, seed=1, taps=70):
    rng, page = Random(seed), SheetPage(game_id, 3, me=1)
    for _ in range(taps):
        before, was_correcting = page.game.record(), page.presenter.sheet.transcript.correcting is not None
        reply = tap_anything(page, rng)
        record = page.game.record()

        assert "error" not in reply
        assert "refusal" not in reply or record == before
        if record != before and not page.view["draft"] and rng.random() < 0.2:
            reopened = SheetPage(game=tw.loads(record))
            assert (reopened.game.record(), reopened.sheet) == (record, page.sheet)
            assert listed(reopened) == listed(page)
            if not was_correcting:
                page.entry("undo")
                assert page.game.record() == before


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("waiting: [1]", "An entry that waits is written like"),
        ("waiting: " + json.dumps({"seat": 0, "moves": ["tak"]}), "Did you mean 'take'"),
        ("waiting: " + json.dumps({"seat": 2, "moves": ["take"]}), "The seat must be a whole number from 0 to 1"),
        ("correcting: change", "No entry waits"),
    ],
)
def test_a_damaged_sheet_is_refused_by_its_line(line, said):
    with pytest.raises(tw.TableError, match=f"Line 4 of the record: .*{said}"):
        tw.loads(f"tablewidgets record 3\ngame: abyss\nsheet: 0\n{line}\n")
