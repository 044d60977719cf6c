"""Our games in other libraries, and their players in our seats."""
