"""What the strong bot knows of this game: the plans worth weighing, the features of a state, and their weights."""
