"""The score sheet: a table that is told what happens on a real one. docs/score-sheet.md says how it is used."""
