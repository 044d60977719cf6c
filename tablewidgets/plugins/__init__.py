"""Other people's games: a short contract in plain data, fitted to the full one. docs/new-game.md is the guide."""
