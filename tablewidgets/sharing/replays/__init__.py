"""A game that can be stepped through on any page, with no kernel and no engine."""
