"""What a game is: the rules contract, the game tree and records. Standard library only."""
