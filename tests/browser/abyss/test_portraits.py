"""Every lord has a portrait of their own, even at the smallest size."""

from itertools import combinations

import tablewidgets as tw

GUILDS = {row["name"]: row["guild"] for row in tw.cards("abyss") if row.get("guild")}
WIDTH, HEIGHT = 48, 32
PIXELS = """async (portrait, [width, height]) => {
    const image = Object.assign(new Image(), { src: portrait.getAttribute("href") });
    await image.decode();
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    return Array.from({ length: width * height }, (_, i) => [...data.slice(4 * i, 4 * i + 4)]);
}"""


def solid(pixel):
    return pixel[3] > 127


def unlike(first, second):
    if solid(first) and solid(second):
        return max(abs(a - b) for a, b in zip(first[:3], second[:3], strict=True)) > 48
    return solid(first) != solid(second)


def test_every_lord_looks_unlike_every_other(notebook):
    names, pictures = list(GUILDS), {}
    assert len(names) == 35
    for start in range(0, len(names), 6):
        court = names[start : start + 6]
        table = notebook.show(f"tw.play(tw.position('abyss', {{'players': [{{}}, {{}}], 'court': {court}}}))").rest()
        for name in court:
            pictures[name] = table(f"[data-place='court-{name}'] image").evaluate(PIXELS, [WIDTH, HEIGHT])

    for first, second in combinations(names, 2):
        drawn = [pair for pair in zip(pictures[first], pictures[second], strict=True) if any(map(solid, pair))]
        assert len(drawn) > WIDTH * HEIGHT / 4, (first, second)
        assert sum(unlike(a, b) for a, b in drawn) > 0.4 * len(drawn), (first, second)
        if GUILDS[first] == GUILDS[second]:
            assert sum(solid(a) != solid(b) for a, b in drawn) > 0.1 * len(drawn), f"outlines of {first} and {second}"
