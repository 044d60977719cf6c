# The first moment of a real game, some way in, at which Ann can pay for a lord of three races.
CELL = """
game = tw.new("abyss", ["Ann", "Bo", "Cy"], seed=68)
threes = {f"recruit {row['name']}" for row in tw.cards("abyss") if row.get("races") == 3}
while not (game.to_move == 0 and game.view()["players"][0]["locations"] and threes & set(game.moves())):
    game.step(tw.bot("easy"))
tw.play(game, viewpoint=0)
"""


def pose(notebook):
    return notebook.show(CELL).rest().play(notebook.value("min(threes & set(game.moves()))")).act("suggest")
