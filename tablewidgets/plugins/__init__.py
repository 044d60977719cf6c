"""Other people's games: a short contract in plain data, adapted to the full one. docs/new-game.md is the guide."""
