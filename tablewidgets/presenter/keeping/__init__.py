"""No game is lost: the store of kept games, a table's use of it, and `autosave=`."""
