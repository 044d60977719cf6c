"""What Abyss's lessons must have the learner play and see, taken from the rulebook.

Left out are the verbs and rules of single lords and locations (A52-A68), save the ambassadors, who are a way to a
location; `cover` and `spend`, which need four lords with keys or an option; and what takes no decision and seldom or
never shows in a lesson: the set-up (A6), the reshuffle (A16) and the stall limit (A83).
"""

VERBS = (
    "plot",
    "explore",
    "continue",
    "take",
    "fight",
    "buy",
    "pass",
    "council",
    "recruit",
    "pay",
    "confirm",
    "affiliate",
    "draw",
    "claim",
)

RULES = (
    "A8",  # the turn
    "A10",  # plotting
    "A11",  # revealing
    "A12",  # taking an ally
    "A14",  # the fifth slot
    "A15",  # what is left goes to the council
    "A17",  # the offer
    "A18",  # a sale
    "A21",  # the threat
    "A22",  # a fight
    "A23",  # monster tokens
    "A24",  # a council pile
    "A25",  # recruiting
    "A30",  # affiliation
    "A32",  # the court's refill
    "A40",  # taking a location
    "A41",  # spending the keys
    "A66",  # an ambassador's location
    "A70",  # the end is set off
    "A73",  # the final affiliation
    "A74",  # the score
    "A77",  # a tie
)
