"""Variants: a game with cards changed, added or removed, as data. docs/variants.md describes the format."""
