"""Work on other processes of this computer."""
