"""Staging positions of each game, click by click."""

import tablewidgets as tw
from tablewidgets.api.game import game_of
from tests.presenter.editor.editing import Editing


def test_abyss_is_staged_and_the_call_says_only_what_matters():
    page = Editing(tw.new("abyss", seed=1, end="published"))

    page.edit("clear")
    page.add("court", "Jailer")
    page.add("players[0].lords", "Keeper", "Elder")
    page.add("players[0].locations", "Chasm")
    page.edit("mark", "players[0].lords", piece="Elder", index=1, mark=2)
    page.add("players[1].monster_tokens", "token-4")
    page.edit("count", "players[1].pearls", by=1)
    page.edit("seat", "to_move", seat=1)
    page.add("next", "monster")

    assert page.editor["call"].split("\n") == [
        'tw.position("abyss", {"players": [',
        '    {"lords": ["Keeper", {"name": "Elder", "under": "Chasm"}], "locations": ["Chasm"]},',
        '    {"pearls": 2, "monster_tokens": [4]}],',
        '    "to_move": 1, "court": ["Jailer"], "locations": [], "next": ["monster"], "format": 2,',
        '    "options": {"end": "published", "keys": "summary"}})',
    ]
    assert page.editor["left"] == {"Jailer": 0, "Keeper": 0, "Elder": 0, "Chasm": 0, "token-4": 1}
    game = page.played()
    game.play("explore")
    assert game.view()["track"] == ["monster"]


def test_every_fault_shows_at_once_and_both_exits_are_refused_with_them():
    court = ["Keeper", "Elder", "Miller", "Jailer", "Trader", "Oracle"]
    page = Editing.staged("abyss", {"players": [{"hand": ["crab-5"]}, {}], "court": court})
    game = game_of(page.presenter.cursor)

    page.add("court", "Sage")
    page.add("players[1].hand", "crab-5")
    page.add("next", "Elder")

    assert page.faults == [
        "Court: There is room for 6 cards, not 7 (A5).",
        "The game has 1 of crab 5, and the position uses 2.",
        "Coming draws: Elder cannot be drawn that often: too few are left.",
    ]
    assert [fault["part"] for fault in page.editor["faults"]] == ["court", None, "next"]
    assert (page.editor["left"]["crab-5"], page.editor["call"]) == (-1, None)
    for way_out in ("play", "analyse"):
        assert page.refused(way_out) == " ".join(["This position is impossible.", *page.faults])
    assert game_of(page.presenter.cursor) is game


def test_a_lord_comes_free_with_its_location_gone_and_the_track_sets_the_phase():
    ann = {"locations": ["Chasm"], "lords": [{"name": "Elder", "under": "Chasm"}]}
    page = Editing.staged("abyss", {"players": [ann, {}]})

    page.remove("players[0].locations", "Chasm")
    page.add("track", "crab-2")
    assert (page.part("players[0].lords")["marked"], page.part("phase")["value"], page.faults) == ([0], "explore", [])

    page.remove("track", "crab-2")
    assert (page.part("phase")["value"], page.faults) == ("action", [])


def test_an_offer_is_staged_with_who_explores_and_who_has_bought():
    page = Editing.staged("abyss", {"players": [{}, {}, {}, {"pearls": 2}]})

    page.edit("phase", "phase", phase="offer")
    assert page.faults == ["Phase: 'Offer to a rival' needs a card on the track."]
    page.add("track", "squid-1")
    page.edit("tick", "turn.bought", seat=0, on=True)
    page.edit("seat", "to_move", seat=3)
    page.edit("seat", "turn.seat", seat=2)
    page.remove("track", "squid-1")
    page.add("track", "crab-4")

    assert page.words(page.view["prompt"]["question"]) == "Di is to buy crab 4 for 2 pearls or pass."
    game = page.played()
    game.play("buy")
    assert [player["pearls"] for player in game.view()["players"]] == [1, 1, 3, 0]


def test_what_rivals_remember_follows_the_cards():
    known = {"hands": [["crab-1", "squid"], []], "council": ["crab-2"], "theft": {"victim": 1, "thief": 0, "value": 2}}
    ann = {"hand": ["crab-1", "squid-3"], "monster_tokens": [2]}
    page = Editing.staged("abyss", {"players": [ann, {}], "council": {"crab": ["crab-2"]}, "known": known})

    page.remove("players[0].hand", "squid-3")
    page.remove("players[0].monster_tokens", "token-2")
    page.remove("council.crab", "crab-2")

    assert page.played().position()["known"] == {"hands": [["crab-1"], []], "council": [], "theft": None}


def test_a_draft_goes_into_the_editor_and_a_broken_one_can_start_afresh():
    game = tw.position("abyss", {"players": [{"hand": ["crab-4", "crab-3"]}, {}], "court": ["Commander"]})
    page = Editing(game, 0)
    page.edit("cancel", sure=True)
    page.play("recruit Commander", "pay crab-4")

    page.edit("open", sure=True)
    assert (page.part("turn.picked")["pieces"], page.editor["under_way"]) == (["crab-4"], True)

    page.remove("court", "Commander")
    assert page.faults == ["The turn under way does not fit this position. Start it afresh, or undo."]
    page.edit("restart")
    assert (page.faults, page.called.view(0)["players"][0]["hand"]) == ([], ["crab-3", "crab-4"])

    page.edit("cancel", sure=True)
    assert page.view["draft"] == ["recruit Commander", "pay crab-4"]


def test_karnags_map_is_painted_moved_turned_and_erased():
    page = Editing.staged("karnag", {})

    for piece, cell in [("druid-0", "d1"), ("ghoul", "h8"), ("golem", "d6"), ("gem-1", "c5"), ("swamp", "f2")]:
        page.edit("paint", "map", piece=piece, cell=cell)
    page.edit("move", "map", cell="h8", to="h9")
    page.edit("turn", "map", cell="h9")
    page.edit("erase", "map", cell="e9")

    assert page.refused("turn", "map", cell="d1") == "The piece on d1 has no heading to turn."
    assert page.refused("move", "map", cell="d4", to="d1") == "No piece stands on d4."
    view = page.played().view()
    assert [tuple(creature.values()) for creature in view["creatures"]] == [("ghoul", "h9", "E"), ("golem", "d6", "W")]
    assert (view["players"][0]["druids"], view["players"][1]["gems"]) == (["d1", "council", "council"], ["c5"])
    assert view["walls"] == ["g3", "i7"] and "f2" not in view["swamps"]


def test_karnags_faults_name_the_player_and_the_cell():
    page = Editing.staged("karnag", {"cubes": {f"T{n}": {"major": [1]} for n in range(1, 6)}})

    page.edit("paint", "map", piece="gem-1", cell="e5")
    page.add("cubes.t6.minor", "cube-1")
    page.edit("seat", "to_move", seat=1)

    assert page.faults == [
        "Bo: No gem can stand on e5: it is on the rim.",
        "Bo has 5 cubes, not 6.",
        "To move: It is Ann that places next, not Bo.",
    ]
    assert (page.editor["faults"][0]["cell"], page.part("map")["cells"]["e5"]) == ("e5", ["gem-1"])


def test_karnags_cubes_end_the_set_up_and_follow_their_seats():
    page = Editing(tw.new("karnag", ["Ann", "Bo", "Cy"], seed=1))

    page.add("cubes.t3.major", "cube-0", "cube-2")
    page.edit("swap", "tiles", index=2)
    page.edit("count", "players[2].tracks.gemcraft", to=3)
    page.edit("remove-seat", seat=0)

    assert page.part("to_move")["value"] == 0
    view = page.played().view()
    assert (view["phase"], view["tiles"][:3], view["cubes"]) == ("cubes", ["T1", "T3", "T2"], {"T3": {"major": [1]}})
    assert (view["order"], view["players"][1]["tracks"]["gemcraft"]) == ([0, 1], 3)


def test_a_half_with_a_great_many_slots_shows_a_few():
    page = Editing.staged("karnag", {"cubes": {"T1": {"major": [0, 1, 0, 1]}}}, slots=(999_999, 1))

    assert [page.part(f"cubes.{half}")["room"] for half in ("t1.major", "t2.major", "t2.minor")] == [5, 4, 1]


def test_the_prompt_says_when_play_would_go_on_by_itself():
    page = Editing.staged("karnag", {})

    page.edit("phase", "phase", phase="gem")

    assert page.faults == []
    assert "play would go on by itself" in page.words(page.view["prompt"]["guide"])


def test_five_phases_closes_a_gap_when_its_row_is_filled_and_names_cards():
    game = tw.new("abyss-phases", ["Ann", "Bo"], seed=1)
    taken = game.view()["rows"]["allies-1"][0]
    game.play(f"take {taken}", "pass")
    page = Editing(game)
    name = next(card["name"] for card in tw.cards("abyss-phases") if card["id"] == taken)

    page.add("rows.allies-1", taken)
    assert page.faults == [f"The game has 1 of {name}, and the position uses 2."]
    page.remove("players[0].hand", taken)
    page.add("players[1].lords", *[f"D{n:02}" for n in range(1, 13) if f"D{n:02}" not in page.editor["left"]][:2])
    assert page.faults == ["Bo’s lords: The option max_lords is 1, and this player has 2 (P12)."]

    page.edit("undo")
    assert "gaps" not in page.played().position()
