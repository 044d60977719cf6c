"""An exported notebook in a browser: what is folded, how formulas are drawn, and that tables are left alone."""

import json

import pytest

import tablewidgets as tw
from tests.browser.files import STARTUP_MS, reading
from tests.sharing.cells import code, export, text

PROSE = r"""# Odds
[Skip](#Le-récif)

<div class="alert alert-info">A tip</div>
<details><summary>Answer</summary>

In **details**.

</details>

\begin{align}
p + q + r &= \frac{6}{71} \\
s &= 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10 + 11 + 12 + 13
\end{align}
<div style="height: 3000px">unclosed
"""
TABLES = {
    "lesson": "tw.lesson('abyss', 1)",
    "rules": "tw.rules('karnag')",
    "game": "tw.play('karnag', ['Ann', 'Bo'], seed=1)",
}
CELLS = [
    text(PROSE),
    text("## Le récif"),
    code("import ipywidgets as w, tablewidgets as tw\nprint('\\x1b[31mred')", jupyter={"source_hidden": True}),
    code(f"w.Accordion([{TABLES['lesson']}], titles=['Lesson'])", "remove-input"),
    code(f"w.Tab([w.Label('first page'), {TABLES['rules']}], titles=['One', 'Rules'])", "remove-input"),
    code(TABLES["game"], "remove-input", "hide-output"),
]
AT_REST = "!document.querySelector('.tw-table[data-busy=true], [data-engine=starting]')"
STYLES = """color background-color font-family font-size font-weight font-style line-height letter-spacing text-align
    text-decoration text-indent white-space overflow overflow-wrap word-break hyphens direction unicode-bidi display
    margin padding border border-radius list-style max-inline-size object-fit cursor break-inside color-scheme"""
LOOKS = """(table, names) => JSON.stringify([table, ...table.querySelectorAll("*")].map((element) => {
    const style = getComputedStyle(element), {width, height} = element.getBoundingClientRect();
    const looks = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));
    return {tag: element.tagName, size: [Math.round(width), Math.round(height)], ...looks};
}))"""


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return export(tmp_path_factory.mktemp("notebook"), CELLS, light=False)[0]


@pytest.fixture
def page(browser, path):
    with reading(browser, java_script_enabled=False, viewport={"width": 360, "height": 700}) as reader:
        reader.page.goto(path.as_uri())
        yield reader.page


def test_folds_open_with_no_script(page):
    folded = {"Answer": "In details.", "Code": "import ipywidgets"}
    assert page.get_by_text("first page").is_visible()

    for title, words in folded.items():
        assert words not in page.inner_text("main")
        page.get_by_text(title, exact=True).click()
        assert words in page.inner_text("main")


def test_a_link_goes_to_its_heading(page):
    page.get_by_text("Skip").click()

    assert 0 <= round(page.locator("h2").bounding_box()["y"]) < 700


def test_align_lines_up_its_signs_and_scrolls_by_itself(page):
    signs = [each.bounding_box() for each in page.locator("mo", has_text="=").all()]
    ends = [page.locator("mi", has_text=name).bounding_box() for name in "rs"]
    above, below = (each.bounding_box() for each in page.locator("mfrac mn").all())

    assert signs[0]["x"] == pytest.approx(signs[1]["x"], abs=1) and signs[0]["y"] < signs[1]["y"]
    assert ends[0]["x"] + ends[0]["width"] == pytest.approx(ends[1]["x"] + ends[1]["width"], abs=1)
    assert above["y"] + above["height"] <= below["y"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_colours_follow_the_theme_and_paper_is_light(page):
    def style(selector, name):
        return page.locator(selector).first.evaluate("(each, name) => getComputedStyle(each)[name]", name)

    def colours(**media):
        page.emulate_media(**media)
        return [style("body", "backgroundColor"), style(".alert-info", "backgroundColor"), style(".kn", "color")]

    light, dark = colours(color_scheme="light"), colours(color_scheme="dark")

    assert light[:2] == ["rgb(255, 255, 255)", "rgb(178, 235, 242)"]
    assert set(light).isdisjoint(dark)
    assert colours(media="print", color_scheme="dark") == light
    assert style(".ansi-red-fg", "color") == "rgb(231, 92, 88)"


def test_a_table_looks_as_it_does_alone_and_plays_once_unfolded(browser, path, tmp_path):
    def looks(reader, index):
        reader.page.wait_for_function(AT_REST, timeout=STARTUP_MS)
        reader.page.mouse.move(0, 0)
        reader.page.evaluate("async () => { for (const _ of 'abc') await new Promise(requestAnimationFrame) }")
        return json.loads(reader.table(index).root.evaluate(LOOKS, STYLES.split()))

    with reading(browser) as reader:
        reader.page.goto(path.as_uri())
        reader.page.wait_for_selector("[data-engine='ready']", state="attached", timeout=STARTUP_MS)
        for title in ("Lesson", "Rules", "Output"):
            reader.page.locator(".nb-fold > summary", has_text=title).click()
        in_notebook = [looks(reader, index) for index in range(len(TABLES))]
        table = reader.table(2)
        table("[data-move]").first.click()
        reader.page.wait_for_selector(".tw-table[data-ply='1']")

        reader.page.add_init_script("window.parent = {postMessage() {}}")  # as in a frame, which a table does not fill
        for source, theirs in zip(TABLES.values(), in_notebook, strict=True):
            reader.open(tw.export(eval(source), tmp_path / "alone.html"))
            assert differences(theirs, looks(reader, 0)) == set(), source


def differences(ours, theirs):
    return {
        (one["tag"], name, str(one[name]), str(other[name]))
        for one, other in zip(ours, theirs, strict=True)
        for name in one
        if one[name] != other[name]
    }
