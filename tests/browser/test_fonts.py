"""Text has the same size on every machine, since the browsers see only the fonts of fonts.conf."""

import sys

import pytest

LOADS = "name => new FontFace('probe', `local('${name}')`).load().then(() => true, () => false)"


@pytest.mark.skipif(sys.platform != "linux", reason="Only on Linux do browsers get their fonts from fontconfig.")
def test_the_browser_has_our_fonts_and_no_others(browser):
    ours = ["DejaVu Sans", "DejaVu Sans Mono", "DejaVu Serif", "Liberation Sans", "Liberation Serif"]
    others = ["Liberation Mono", "Noto Sans Regular"]  # the first is installed with ours

    with browser.new_page() as page:
        assert [name for name in ours + others if page.evaluate(LOADS, name)] == ours
