"""What each intent does: a module for each part of the page. A handler gets the table and a checked payload."""
