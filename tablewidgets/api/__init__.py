"""The public functions and Game, which `tablewidgets` exports again."""
