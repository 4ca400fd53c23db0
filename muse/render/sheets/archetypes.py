"""The Great Bard's sixteen archetype cards."""

from muse.engine.bard.hooks import ENDING, STARTING
from muse.render.sheets.sheet import Card

_STARTING_POWERS = {
    "lover": (
        "Your actions are +2 while the protagonist leans sanguine.",
        "Once a scene, turn any pile with the protagonist to tails, at a coin for each coin in it.",
    ),
    "sibling": (
        "Once an act, tell something true of the protagonist: each role on stage may then shift"
        " its pile with them by one.",
        "Once a scene, spend a coin to take one from any pile with the protagonist.",
    ),
    "friend": (
        "Your actions are +2 while the humours are in the white or the yellow.",
        "Once a scene, turn any pile with the protagonist to heads, at a coin for each coin in it.",
    ),
    "comic": (
        "Spend a coin to slip off stage, and so dodge an injury or a penalty.",
        "A groundling’s card played for you is +2.",
    ),
    "rival": (
        "Your actions are +2 while the protagonist leans melancholic.",
        "Once a scene, a distinction that you use on the protagonist stays unspent.",
    ),
    "guardian": (
        "Your actions are +2 while the protagonist leans choleric.",
        "Your card is +2 when it shields the protagonist from injury.",
    ),
    "elder": (
        "Your actions are +2 while the protagonist leans phlegmatic.",
        "You have five distinctions, not four.",
    ),
    "outsider": (
        "Your actions are +2 while the humours are in the black.",
        "A groundling’s card played against you is +2.",
        "Take a coin for every scene that you sit out.",
    ),
}
# What happens on the reveal, then what holds from then on.
_ENDING_POWERS = {
    "nemesis": (
        "your pile with the protagonist goes to tails; take two coins for each coin in it.",
        "Your penalties are one degree heavier. Access costs 1 more, but 1 less in Act V.",
    ),
    "betrayer": (
        "send one role out of the scene, though not a known villain.",
        "You may back a villain’s action like a groundling. Known heroes hold you in low esteem.",
    ),
    "contender": (
        "duel the noblest revealed role on stage: a free injury action of severity 1 or more.",
        "You give no helpful traits, and leave before the ordeal. Access costs 1 more.",
    ),
    "trickster": (
        "choose your side; you may turn over one of your own piles.",
        "Spend a coin to borrow, for the scene, a distinction of a role on stage."
        " Groundlings’ cards for you and against you are +2.",
    ),
    "confidante": (
        "choose your side, and give the protagonist a trait that cannot be lost.",
        "Your penalties are one degree lighter. Once an act, spend a coin to move the humours"
        " a step.",
    ),
    "mentor": (
        "you may hand the protagonist one of your distinctions to keep.",
        "You leave before the ordeal. Should you be put out of the play, even unrevealed, the"
        " protagonist gains another.",
    ),
    "peacekeeper": (
        "you may make another role on stage lock its hand.",
        "With you on stage every harmful action is −2, and takes a coin from you.",
    ),
    "defender": (
        "(only by shielding the protagonist, or at the climax) your pile with them goes to heads.",
        "Each scene’s first injury to the protagonist falls on you. Access costs 1 less with"
        " the protagonist present, and 1 more without.",
    ),
}


def starting_card(archetype: str) -> Card:
    card = STARTING[archetype]
    figures = f"Rank {card.rank} · coins {card.coins} · scene access {card.access}"
    return Card(card.title, figures, _STARTING_POWERS[archetype])


def ending_card(archetype: str) -> Card:
    card = ENDING[archetype]
    bonus = f" · bonus coins {card.bonus}" if card.bonus else ""
    figures = f"{card.side.title() or 'Either side'} · nobility {card.nobility}{bonus}"
    reveal, afterwards = _ENDING_POWERS[archetype]
    return Card(card.title, figures, [f"On your reveal: {reveal}", afterwards])
