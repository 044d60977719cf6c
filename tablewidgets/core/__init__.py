"""What a game is: the rules contract, moves, chance, the tree of lines, a Match and its cursors."""
