"""A lord's power in words. It is made from the effect and its number, so the two cannot disagree."""

from typing import Final

from ...text.messages import Text, as_written, msg, plural
from .components import Effect, Lord

_POWERS: Final[dict[Effect, Text]] = {
    "surcharge": msg("Rivals need {n} more in value to recruit a lord."),
    "discard": plural(
        "Every rival picks one card of their hand and loses it.",
        "Every rival picks {n} cards of their hand and loses them.",
        1,
    ),
    "fine": plural(
        "Every rival pays the bank {n} pearl, or all they have.",
        "Every rival pays the bank {n} pearls, or all they have.",
        1,
    ),
    "assassinate": msg("Pick a free lord of each rival. It loses its power and key for good."),
    "hand_limit": plural(
        "Rivals discard down to {n} card, now and after each of their turns.",
        "Rivals discard down to {n} cards, now and after each of their turns.",
        1,
    ),
    "lower_threat": plural(
        "Rivals’ monster rewards are one threat level lower.", "Rivals’ monster rewards are {n} threat levels lower.", 1
    ),
    "steal_token": msg("Steal one of a rival’s monster tokens, unseen."),
    "council_pearls": plural(
        "Gain {n} pearl per race that your exploration sends to the council.",
        "Gain {n} pearls per race that your exploration sends to the council.",
        1,
    ),
    "pearls": plural("Gain {n} pearl.", "Gain {n} pearls.", 1),
    "income": plural(
        "Gain {n} pearl now, and {n} as each of your turns begins.",
        "Gain {n} pearls now, and {n} as each of your turns begins.",
        1,
    ),
    "sell": plural("You may discard one hand card for {n} pearl.", "You may discard one hand card for {n} pearls.", 1),
    "shield": msg("No soldier’s power touches you."),
    "extra_turn": msg("Play one more whole turn straight after this one."),
    "take_pile": msg("Take one council pile."),
    "clear": msg("You may discard one council pile."),
    "second_pile": msg("Your council action takes two piles."),
    "trade": msg("You may trade one of your locations for a face-up one."),
    "affiliate_any": msg("When you recruit, affiliate any one of the cards paid."),
    "replace": msg("You may replace one court lord with the top of the deck."),
    "bribe": plural(
        "You may buy one more court lord for {n} pearl and no cards.",
        "You may buy one more court lord for {n} pearls and no cards.",
        1,
    ),
    "summon": msg("You may give up another free lord and take any court lord."),
    "any_race": msg("You need not pay a lord’s own race. The number of races still binds."),
    "discount": msg("You need {n} less in value to recruit a lord."),
    "scheme": msg("You may give up another free lord for the top lord of the deck."),
    "none": as_written(""),
    "draw_locations": plural(
        "Draw {n} location and keep it, with this lord beneath it.",
        "Draw {n} locations and keep one, with this lord beneath it.",
        1,
    ),
}


def power(lord: Lord) -> Text:
    return _POWERS[lord.effect].given(n=lord.n)
