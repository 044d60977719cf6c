# A moment of a real game at which Ann can place a gem, a cube waits, and an escape threatens a druid.
CELL = """
def telling(game):
    if game.to_move != 0 or game.view()["phase"] != "gem":
        return False
    board = game._cursor.rules.display.board(game.view())
    waiting = any(sweep for _, _, sweep in board["queue"][board["resolved"] :])
    escaping = any(creature.get("losses") for creature in board["creatures"])
    return waiting and escaping and len(board["links"]) > 3 and board["players"][0]["gems"]

for seed in range(100):
    game = tw.new("karnag", ["Ann", "Bo", "Cy"], seed=seed)
    while not (game.is_over or telling(game)):
        game.step(tw.bot("easy"))
    if not game.is_over:
        break
tw.play(game, viewpoint=0)
"""


def pose(notebook):
    return notebook.show(CELL).rest()
