import json

import pytest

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
        {"numbers": [["pay"], ["take"]]},
        {"table": [[["a"], ["b"]], [["1"], ["2"]]]},
    ]
    assert plain(text) == "Turn\nChoose:\n- explore the depths\n- recruit\n1. pay\n2. take\na | b\n1 | 2"


@pytest.mark.parametrize("text", ["<script>alert(1)</script>", '<img src=x onerror="alert(1)">', "2 * 3 * 4", "a_b_c"])
def test_html_and_stray_signs_stay_text(text):
    assert parse(text) == [{"paragraph": [text]}]


@pytest.mark.parametrize(
    "text",
    ["[here](javascript:alert(1))", "[here](JavaScript:x)", "[here](data:text/html,x)", "![here](https://a.b/c)"],
)
def test_only_web_links_are_kept_and_no_picture_is_fetched(text):
    assert parse(text) == [{"paragraph": ["here"]}]
    assert "link" in json.dumps(parse("[here](https://example.org/a_(b))"))


@pytest.mark.parametrize("comment", ["**not bold** `x` _y_", "[a](https://b.c) :crab: a|b \\", "# 1"])
def test_an_escaped_comment_reads_as_it_was_typed(comment):
    ((parts,),) = [block.values() for block in parse(escaped(comment))]

    assert "".join(parts) == comment
