"""What the lessons must cover: every move (P22), and the rule behind each phase, action and way to score.

Left out are the rules that no event in the log cites: the supply (P4), the lords' formulas (P17) and the
end after round 10 (P19); also the set-up (P1 to P3), secrecy (P5) and the options. The lords' points are checked as a
part of the score.
"""

VERBS = ("take", "recruit", "explore", "claim", "reward", "pass")

_ROUND = ("P6", "P7", "P14", "P22")
_ACTIONS = ("P8", "P9", "P10", "P11", "P12", "P13")
_EFFECTS = ("P15", "P16")
_END = ("P18", "P20", "P21")
RULES = _ROUND + _ACTIONS + _EFFECTS + _END
