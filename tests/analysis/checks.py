def assert_replays(simulation, i):
    game, row = simulation.game(i), simulation.rows[i]
    assert game.is_over
    assert [score["total"] for score in game.scores()] == row["scores"]
    assert (game.winners(), game.ply) == (row["winners"], row["decisions"])
