"""Questions about games that take more than one game to answer."""
