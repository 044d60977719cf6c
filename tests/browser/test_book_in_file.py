"""The rulebook in an exported file whose engine has not started, and its search."""

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.files import reading, without_engine
from tests.browser.touring import pages

FOUND = "all => all.map(({dataset}) => dataset.card ?? dataset.rule)"


@pytest.fixture
def open_file(browser, tmp_path):
    with reading(browser) as reader:
        without_engine(reader.page)
        yield lambda source: reader.open(tw.export(source, tmp_path / "file.html", light=True))


def search(book, query):
    book("[name='search']").fill(query)
    return book(".tw-pages :is([data-card], [data-rule])").evaluate_all(FOUND)


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_every_page_and_picture_is_there(open_file, game_id):
    source = tw.rules(game_id)
    book, pictures, rules = open_file(source), 0, 0

    for _ in pages(book):
        pictures, rules = pictures + book(".tw-picture .tw-table").count(), rules + book(".tw-entry").count()

    own = source._presenter.book.rules
    assert (rules, pictures) == (len(own), sum(rule.picture is not None for rule in own))


def test_a_tables_rules_tab_follows_its_options(open_file):
    table = open_file(tw.play(tw.new("abyss", seed=1, keys="published"), lang="fr"))

    table("[data-tab='rules']").click()

    expect(table(".tw-options")).to_contain_text("Options")
    assert "A26" in " ".join(search(table, "A26")[:1])


def test_digits_match_in_any_script(open_file):
    book = open_file(tw.rules("abyss", lang="fa"))

    latin, persian, arabic = (search(book, query) for query in ("35 لرد", "۳۵ لرد", "٣٥ لرد"))

    assert latin == persian == arabic != []
    assert search(book, "A۲۶") == search(book, "a26") != []


@pytest.mark.parametrize(("game_id", "lang"), [*((each, "en") for each in tw.game_ids()), ("abyss", "fa")])
def test_a_cards_name_lists_its_own_entry_first(open_file, game_id, lang):
    source = tw.rules(game_id, lang=lang)
    book = open_file(source)
    cards = [card for group in source._presenter.handle({"type": "book"})["data"]["cards"] for card in group["cards"]]
    names = {card["id"]: card["name"] for card in cards}

    assert [name for name in names.values() if names.get(search(book, name)[0]) != name] == []


def test_so_does_the_start_of_a_name_and_the_rules_that_mention_it_follow(open_file):
    book = open_file(tw.rules("karnag"))

    first, *others = search(book, "GOL")

    assert first == "golem"
    assert "K10" in " ".join(others)
