"""How Karnag shows itself."""
