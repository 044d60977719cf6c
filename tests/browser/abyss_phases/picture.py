# A real game in its third round, when Ann has taken one ally, holds three, and can afford another.
CELL = """
def ready(view):
    return (view["round"], view["phase"], view["to_move"], len(view["picks"])) == (3, "adventure", 0, 1)

game = tw.new("abyss-phases", ["Ann", "Bo", "Cy"], seed=143)
while not ready(game.view()):
    game.step(tw.bot("easy"))
tw.play(game, viewpoint=0)
"""


def pose(notebook):
    return notebook.show(CELL).rest()
