"""The d20 charts of Paul Budra's Play Extempore, with the misprints of rule 7 put right."""

from typing import NamedTuple, TypeAlias


class Row(NamedTuple):
    top: int
    """The highest roll that gives this row."""
    words: str
    duel: int = 0
    wits: int = 0


Chart: TypeAlias = dict[str, Row]
"""Rows by id, from the lowest roll to the highest."""


def look_up(chart: Chart, die: int) -> str:
    """The id of the row that a roll gives."""
    return next(name for name, row in chart.items() if die <= row.top)


def _one_each(words: dict[str, str]) -> Chart:
    return {name: Row(top, words[name]) for top, name in enumerate(words, 1)}


def _grades(**words: str) -> Chart:
    """The four genre modifiers share their odds and their figures."""
    figures = ((5, 10, 5), (10, 5, 2), (15, -5, 0), (20, -10, -2))
    return {
        name: Row(top, words[name], duel, wits)
        for name, (top, duel, wits) in zip(words, figures, strict=True)
    }


GENRES: Chart = {
    "history": Row(5, "a history"),
    "comedy": Row(10, "a comedy"),
    "tragedy": Row(15, "a tragedy"),
    "romance": Row(20, "a romance"),
}
DEADLY_GENRES = ("history", "tragedy")

SETTINGS: Chart = {
    "england": Row(5, "England"),
    "italy": Row(9, "Italy"),
    "france": Row(13, "France"),
    "ancient": Row(17, "The ancient world"),
    "fictitious": Row(20, "An improbable country"),
}

# The book has no chart for these two; they are ours, so that everything can be rolled.
METHODS: Chart = {
    "dice": Row(7, "the dice"),
    "vote": Row(14, "the Players' vote"),
    "playwright": Row(20, "the Playwright"),
}
SCORINGS: Chart = {"formal": Row(10, "a formal game"), "informal": Row(20, "an informal game")}

LOCATIONS = _one_each(
    {
        "court": "The royal court",
        "forest": "A forest",
        "tavern": "A tavern",
        "graveyard": "A graveyard",
        "masque": "A masque",
        "ship": "A ship",
        "heath": "A heath",
        "closet": "A closet",
        "ramparts": "The ramparts",
        "prison": "A prison",
        "street": "A street",
        "garden": "A garden",
        "battlefield": "A battlefield",
        "nunnery": "A nunnery",
        "house": "A house",
        "country-home": "A country home",
        "hovel": "A hovel",
        "shore": "The shore",
        "sheepshearing": "A sheepshearing festival",
        "tomb": "A tomb",
    }
)

RANKS: Chart = {
    "servant": Row(2, "a servant"),
    "clown": Row(3, "a rustic clown"),
    "labourer": Row(4, "a labourer"),
    "yeoman": Row(5, "a yeoman"),
    "soldier": Row(6, "a soldier"),
    "freeman": Row(8, "a freeman"),
    "gentry": Row(10, "one of the gentry"),
    "scholar": Row(11, "a scholar"),
    "cleric": Row(12, "a cleric"),
    "gentleman": Row(14, "a gentleman"),
    "magistrate": Row(15, "a magistrate"),
    "knight": Row(17, "a knight"),
    "noble": Row(19, "a lord"),
    "monarch": Row(20, "a king"),
}
WOMENS_RANKS = {
    "yeoman": "a countrywoman",
    "freeman": "a freewoman",
    "cleric": "a nun",
    "gentleman": "a gentlewoman",
    "knight": "a dame",
    "noble": "a lady",
    "monarch": "a queen",
}
GENTLE = 13
"""The lowest standing that counts as high-born."""

QUALITIES: dict[str, Chart] = {
    "virtue": {
        "machiavellian": Row(3, "Machiavellian", -10, 10),
        "roguish": Row(6, "roguish", -8, 5),
        "practical": Row(10, "practical"),
        "good": Row(17, "good", 8, 2),
        "pure": Row(20, "pure", 10, 5),
    },
    "learning": {
        "ignorant": Row(4, "ignorant", -5, -10),
        "foolish": Row(8, "foolish", 0, -5),
        "literate": Row(12, "literate"),
        "educated": Row(16, "educated", -10, 5),
        "scholarly": Row(20, "scholarly", -10, 8),
    },
    "wit": {
        "dull": Row(4, "dull", 0, -10),
        "slow": Row(8, "slow", 0, -5),
        "average": Row(12, "of average wit"),
        "courtly": Row(16, "courtly", 0, 8),
        "dazzling": Row(20, "dazzling", 0, 10),
    },
    "wealth": {
        "destitute": Row(3, "destitute"),
        "poor": Row(6, "poor", 0, 5),
        "comfortable": Row(10, "comfortable"),
        "well-off": Row(17, "well off"),
        "rich": Row(20, "rich", 5, 2),
    },
    "appearance": {
        "monstrous": Row(3, "monstrous", 10, 10),
        "ill-favoured": Row(6, "ill-favoured"),
        "plain": Row(10, "plain"),
        "pleasant": Row(17, "pleasant", 5, 5),
        "beautiful": Row(20, "beautiful", 10, 5),
    },
}

HUMOURS: Chart = {
    "melancholic": Row(5, "melancholic", -5, 5),
    "phlegmatic": Row(10, "phlegmatic", -10, -5),
    "choleric": Row(15, "choleric", 10, -5),
    "sanguine": Row(20, "sanguine", -5, 10),
}
INTENSE = 13
"""The intensity from which a humour tells in a fight."""

MODIFIERS: dict[str, Chart] = {
    "love": _grades(
        pure="purely in love",
        strong="strongly in love",
        fickle="fickle in love",
        base="ruled by base desire",
    ),
    "cause": _grades(
        just="with a just cause",
        tenuous="with a just but slender cause",
        suspect="with a doubtful cause",
        unjust="with an unjust cause",
    ),
    "god": _grades(
        instrument="God's instrument",
        preferred="preferred by God",
        disfavoured="out of God's graces",
        hated="hated by God",
    ),
    "unlikely": _grades(
        magical="touched with magic",
        coincidental="dogged by coincidence",
        ordinary="of no special luck",
        unlucky="deeply unlucky",
    ),
}
GENRE_MODIFIERS = {"comedy": "love", "tragedy": "cause", "history": "god", "romance": "unlikely"}

MINORS = _one_each(
    {
        "messenger": "a messenger who chops logic",
        "constable": "a dim constable",
        "tavern-keeper": "the keeper of a tavern",
        "murderer": "a murderer",
        "apothecary": "an apothecary",
        "courtier": "a foppish courtier",
        "ostler": "an ostler",
        "courtesan": "a courtesan",
        "gravedigger": "a gravedigger",
        "frenchman": "a Frenchman",
        "jester": "a jester",
        "musician": "a musician",
        "eunuch": "a eunuch",
        "executioner": "an executioner",
        "prisoner": "a prisoner",
        "ghoul": "a ghoul",
        "shepherd": "a shepherd",
        "nurse": "a nurse",
        "merry-wife": "a merry wife",
        "porter": "a porter",
    }
)
MINOR_WOMEN = ("courtesan", "nurse", "merry-wife")

SCENES_AN_ACT = {"short": 1, "standard": 2, "full": 4}
ACTS = 5
