"""A position as a text board and as a picture, both made from the layout of a view."""
