"""Fits the strong bot's evaluation on self-play. docs/bots.md explains it."""
