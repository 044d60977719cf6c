"""An exported file inside another page: Jupyter's file browser, and anyone's iframe."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.files import STARTUP_MS, reading
from tests.browser.lab import TableOnPage

PARENT = re.findall(r"```html\n(.*?)```", (Path(__file__).parents[2] / "docs/sharing.md").read_text("utf-8"), re.S)[0]
"""The page that the docs give."""


@pytest.fixture(scope="module")
def game(lab):
    game = tw.new("abyss", ["Ann </pre>", "Bo"], seed=1)
    game.play("explore")
    tw.export(game, lab.folder / "notebooks" / "shared.html")
    return game


def test_jupyters_viewer_says_what_to_do_and_offers_the_record(lab, game):
    with lab.notebook() as notebook:
        notebook.command("docmanager:open", path="shared.html")
        viewer = notebook.page.frame_locator(".jp-HTMLViewer iframe")

        expect(viewer.locator(".tw-no-script")).to_contain_text("choose Download", use_inner_text=True)
        assert viewer.locator("img").is_visible() and not viewer.locator(".tw-record-text pre").is_visible()
        viewer.locator(".tw-record-text summary").click()
        assert tw.loads(viewer.locator(".tw-record-text pre").inner_text()).record() == game.record()

        notebook.page.get_by_text("Trust HTML").click()
        viewer.locator("[data-engine='ready']").wait_for(timeout=STARTUP_MS)
        table = TableOnPage(viewer.locator(".tw-table"))
        expect(table(".tw-file")).to_contain_text("Download the file and open it in a browser")

        table("[name=move]").fill("pass")
        table("[name=move]").press("Enter")
        table.rest()("[data-action='download-record']").click()
        table(".tw-to-copy summary").click()
        assert [row["move"] for row in tw.loads(table(".tw-to-copy textarea").input_value()).history()] == [
            "explore",
            "pass",
        ]

        table("[data-action='close-record']").click()
        table("[data-action='menu']").click()
        table("[data-action='deal']").click()
        expect(table.root).to_have_attribute("data-ply", "0")


def test_jupyters_own_tab_for_a_file_offers_the_record_too(lab, game):
    with reading(lab.browser, offline=False) as reader:
        reader.page.goto(f"{lab.address}/files/shared.html?token={lab.token}")
        reader.wait_for_engine()

        table = reader.table(0).act("download-record")

        assert table(".tw-to-copy textarea").input_value() == game.record()


@pytest.mark.parametrize("show", [tw.replay, tw.play])
def test_a_frame_grows_and_shrinks_with_the_file_in_it(browser, tmp_path, show):
    tw.export(show(tw.new("karnag", seed=1)), tmp_path / "game.html", light=True)
    (tmp_path / "parent.html").write_text(PARENT)
    fits = "innerHeight > 500 && Math.abs(innerHeight - document.documentElement.offsetHeight) <= 1 && innerHeight"

    with reading(browser) as reader:
        reader.page.goto((tmp_path / "parent.html").as_uri())
        frame, heights = reader.page.frames[1], []
        frame.locator(".tw-table").wait_for()
        for width, layout in ((400, "phone"), (1000, "laptop")):
            reader.page.set_viewport_size({"width": width, "height": 600})
            frame.locator(f"[data-layout='{layout}']").wait_for()
            heights.append(
                frame.wait_for_function(f"innerWidth > {width - 50} && innerWidth <= {width} && {fits}").json_value()
            )

    assert heights[0] > heights[1]
