"""The subcommands. A module's docstring is its help, and its `run` returns the exit code."""
