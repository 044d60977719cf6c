"""The network host: rooms in which each person has a seat, and classes that a teacher can see."""
