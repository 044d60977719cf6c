import pytest

import tablewidgets as tw
from tablewidgets.text.messages import Seat, Term, msg, plural, sentence, series, spans

AWKWARD = ["{who}", "{0.__class__}", "}{", "<b>Ann</b>", "**Bo** %s \\1"]


def test_messages_nest():
    prize = Term(plural("{n} pearl", "{n} pearls", 2), icon="pearl")

    assert sentence(msg("{who} gains {what}.", who=Seat(1), what=prize), ["Ann", "Bo"]) == "Bo gains 2 pearls."


@pytest.mark.parametrize(("n", "words"), [(0, "0 keys"), (1, "1 key"), (2, "2 keys")])
def test_the_number_picks_the_plural(n, words):
    assert sentence(plural("{n} key", "{n} keys", n)) == words


def test_a_series_reads_as_english():
    assert [sentence(series("abcd"[:n])) for n in (1, 2, 4)] == ["a", "a and b", "a, b, c and d"]
    assert sentence(series("abc", either=True)) == "a, b or c"


def test_spans_join_plain_words_and_keep_seats_and_terms_apart():
    coin, lord = Term(msg("a coin"), icon="coin"), Term(msg("the {name}", name="Elder"), strong=True)

    text = msg("{who} pays {n} and {coin} for {lord}.", who=Seat(0), n=3, coin=coin, lord=lord)

    assert spans(text) == [
        {"seat": 0},
        " pays 3 and ",
        {"text": "a coin", "icon": "coin"},
        " for ",
        {"text": "the Elder", "strong": True},
        ".",
    ]


@pytest.mark.parametrize("words", AWKWARD)
def test_parameters_are_never_parsed(words):
    text = msg("{who} says {what}", who=words, what=series([words, words]))

    assert spans(text) == [sentence(text)] == [f"{words} says {words} and {words}"]


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_stays_text_wherever_it_shows(name):
    game = tw.position("toy", {"next": ["2"]}, players=[name, "Bo"])

    assert str(game.why_not("sell")) == f"{name} holds no cards."
    assert f"{name} is to choose an action." in repr(game)
    game.play("roll")
    assert game.log() == [f"{name} rolls 2 coins."]


@pytest.mark.parametrize("typed", AWKWARD)
def test_typed_text_stays_text_in_errors(typed):
    with pytest.raises(tw.TableError) as caught:
        tw.position("toy", {typed: 1, "discard": [typed], "options": {"die": typed}})

    assert str(caught.value).count(repr(typed)) == 3
