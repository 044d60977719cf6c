import json

import pytest

from tablewidgets.presenter.book import _markup
from tablewidgets.teaching.markdown import cited_rules, escaped, parse, plain


def test_emphasis_code_rules_and_icons():
    assert parse("Pay **3 :pearl:** or *less*,\nas `pay` says [A28].") == [
        {
            "paragraph": [
                *("Pay ", {"bold": ["3 ", {"icon": "pearl"}]}, " or ", {"italic": ["less"]}, ", as "),
                *({"code": "pay"}, " says ", {"rule": "A28"}, "."),
            ]
        }
    ]
    assert cited_rules("**See [A1]**, `[A2]` and [A3](https://example.org).") == ["A1"]


def test_emphasis_within_emphasis_ends_somewhere():
    text = "**a " * 600 + "end" + "**" * 600

    assert json.dumps(parse(text)).count("bold") == 5
    assert "end" in plain(text)


def test_a_rule_link_may_have_persian_digits():
    assert parse("[A\u06f2\u06f6] \u06f2") == [{"paragraph": [{"rule": "A26"}, " \u06f2"]}]


def test_headings_lists_and_tables():
    text = "# Turn\nChoose:\n- explore\n  the depths\n- recruit\n\n1. pay\n2. take\n\n| a | b |\n|---|---|\n| 1 | 2 |"

    assert parse(text) == [
        {"heading": ["Turn"]},
        {"paragraph": ["Choose:"]},
        {"bullets": [["explore the depths"], ["recruit"]]},
        {"numbers": [["pay"], ["take"]], "start": 1},
        {"table": [[["a"], ["b"]], [["1"], ["2"]]]},
    ]
    assert plain(text) == "Turn\nChoose:\n- explore the depths\n- recruit\n1. pay\n2. take\na | b\n1 | 2"


@pytest.mark.parametrize("text", ["<script>alert(1)</script>", '<img src=x onerror="alert(1)">', "2 * 3 * 4", "a_b_c"])
def test_html_and_stray_signs_stay_text(text):
    assert parse(text) == [{"paragraph": [text]}]


def test_a_list_with_blank_lines_counts_on():
    assert parse("1. pay\n\n2. take\n\n   at once\n\n3. pass") == [
        {"numbers": [["pay"], ["take", {"paragraph": ["at once"]}], ["pass"]], "start": 1}
    ]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("1. pay\n\n1. take", "1. pay\n2. take"),
        ("1. pay\n\nThen:\n\n2. take", "1. pay\nThen:\n2. take"),
        ("\u06f2. pay\n\u06f3. take", "2. pay\n3. take"),
        ("- pay\n  - a pearl\n- take", "- pay\n  - a pearl\n- take"),
        ("Choose:\n        - pay\n        - take\n\n        Then pass.", "Choose:\n- pay\n- take\nThen pass."),
        ("- pay\r\n\r\n- take\r\n", "- pay\n- take"),
        ("> Pay\n> first.", "> Pay first."),
        ("[A1]: explore\n\nSee [A1].", "[A1]: explore\nSee [A1]."),
        ("", ""),
    ],
)
def test_lists_quotations_and_indented_text(text, shown):
    assert plain(text) == shown


@pytest.mark.parametrize("fence", ["```", "~~~"])
def test_fenced_code_stays_as_it_was_typed(fence):
    code = "# turn\nfor a in b:\n    play(*a, **b)  # [A1] :crab:\n\n\u06f1. x\n| a |\n| b |"
    text = f"Try:\n{fence}python\n{code}\n{fence}\nDone."

    assert parse(text) == [{"paragraph": ["Try:"]}, {"listing": code}, {"paragraph": ["Done."]}]
    assert (plain(text), cited_rules(text)) == (f"Try:\n{code}\nDone.", [])


@pytest.mark.parametrize("line", ["|---|:-:|\n", ""])
def test_a_table_keeps_its_dashes_and_empty_cells(line):
    assert parse(f"Pay:\n| a | b \\| c |\n{line}| 1 | |\n| - | - |") == [
        {"paragraph": ["Pay:"]},
        {"table": [[["a"], ["b | c"]], [["1"], []], [["-"], ["-"]]]},
    ]


def test_a_short_text_makes_no_vast_table():
    (block,) = parse("|a" * 500 + "\n" + "|-" * 500 + "\na" * 990)

    assert list(block) == ["paragraph"]


@pytest.mark.parametrize("address", ["javascript:alert(1)", "JavaScript:x", "java&#115;cript:x", "data:text/html,x"])
@pytest.mark.parametrize("form", ["[here]({})", "<{}>", "![here]({})"])
def test_an_address_that_would_run_stays_text(form, address):
    (block,) = parse(form.format(address))

    assert [type(part) for part in block["paragraph"]] == [str]


@pytest.mark.parametrize("text", ["![here](https://a.b/c)", "[here](//a.b)", "[here](data:image/png;base64,x)"])
def test_only_web_links_are_kept_and_no_picture_is_fetched(text):
    assert parse(text) == [{"paragraph": ["here"]}]
    assert parse("[here](https://a.b/c_(d))") == [{"paragraph": [{"link": "https://a.b/c_(d)", "words": "here"}]}]


def test_a_printed_book_has_the_same_blocks_and_no_markup_of_the_authors():
    text = "2. <b>\n\n   > *a*\n\n```\n<i>\n```"

    assert _markup(parse(text)) == (
        '<ol start="2"><li>&lt;b&gt;<blockquote><p><i>a</i></p></blockquote></li></ol><pre dir="ltr">&lt;i&gt;</pre>'
    )


@pytest.mark.parametrize(
    "comment",
    ["**not bold** `x` _y_", "[a](https://b.c) :crab: a|b \\", "# 1", "> 3 &amp; <https://b.c>", "~~~", "---", "#"],
)
def test_an_escaped_comment_reads_as_it_was_typed(comment):
    assert parse(escaped(comment)) == [{"paragraph": [comment]}]
