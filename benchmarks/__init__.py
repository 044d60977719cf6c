"""Measurements against the project's targets. Run `python -m benchmarks`; docs/benchmarks.md has the methods."""
