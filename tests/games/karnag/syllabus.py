"""What Karnag's lessons must cover, from the rulebook.

Left out are the rules that make no event in the log (K1-K5, K10, K24), the final score (K28), whose parts the test
finds in the scores, the first creatures (K6), which are drawn before any decision, and the further rulings.
"""

VERBS = ["post", "cube", "play", "move", "shift", "control", "to", "gem", "capture", "potion", "learn", "pass"]

RULES = [
    "K7",  # the druids' posts
    "K8",  # a round begins
    "K9",  # income and turn order
    "K11",  # creatures advance
    "K12",  # new creatures
    "K13",  # escapes
    "K14",  # tiles
    "K15",  # cubes
    "K16",  # resolution
    "K17",  # Move
    "K18",  # Gem
    "K19",  # Capture
    "K20",  # Potion
    "K21",  # Study
    "K22",  # Shift and Control
    "K23",  # cards
    "K25",  # menhirs
    "K26",  # the council
    "K27",  # the loop
    "K29",  # the winner
]
