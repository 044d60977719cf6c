"""For PettingZoo: an AEC environment, and its policies as bots."""
