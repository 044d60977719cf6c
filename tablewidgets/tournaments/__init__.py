"""Tournaments between bots that people wrote. docs/tournaments.md explains them."""
