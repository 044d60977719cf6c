"""Finds the messages in the source, and keeps the gettext catalogues in step with them."""
