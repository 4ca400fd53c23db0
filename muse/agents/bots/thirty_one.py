"""Three strengths of play at One-and-Thirty."""

from muse.agents.bots.sampling import Random, sample, unseen_cards
from muse.engine.cards import hand_total
from muse.engine.kernel import Decision, pick
from muse.engine.thirty_one import ThirtyOneView

_KNOCKS_AT = 25
_CARELESS = 0.3
_SAMPLES = 120
_REDEALS = 4


def easy(decision: Decision, view: ThirtyOneView, random: Random) -> str:
    """Plays as `normal` does, when it is paying attention."""
    if decision.kind == "draw" and random() < _CARELESS:
        return pick(decision.options, random)
    return normal(decision, view, random)


def normal(decision: Decision, view: ThirtyOneView, random: Random) -> str:
    """Draws until its own hand looks good, and never looks at anyone else's."""
    if decision.kind == "rebuy":
        return "rebuy"
    return "knock" if hand_total(view.cards) >= _KNOCKS_AT else "draw"


def hard(decision: Decision, view: ThirtyOneView, random: Random) -> str:
    """Plays each move out over samples of the unseen cards, and takes the one that wins most."""
    if decision.kind == "rebuy":
        return "rebuy"
    assert view.seat
    seats = list(view.shown)
    at = seats.index(view.seat)
    rivals = seats[at + 1 :] + seats[:at]
    unseen = unseen_cards([*view.cards, *view.shown.values()])
    wins = {"knock": 0, "draw": 0}
    for _ in range(_SAMPLES):
        hands, stock = _guess_hands(view, rivals, sample(unseen, len(unseen), random))
        wins["knock"] += hand_total(view.cards) >= max(map(hand_total, hands))
        wins["draw"] += _wins_by_drawing(view.cards, hands, stock)
    return max(wins, key=wins.__getitem__)


def _guess_hands(
    view: ThirtyOneView, rivals: list[str], stock: list[str]
) -> tuple[list[list[str]], list[str]]:
    """Deal the rivals hands that they would not already have knocked on."""
    hands = []
    for seat in rivals:
        hidden = view.held[seat] - 1
        for _ in range(_REDEALS):
            hand = [view.shown[seat], *stock[:hidden]]
            if len(hand) == 3 or hand_total(hand[:-1]) < _KNOCKS_AT:
                break
            stock = stock[hidden:] + stock[:hidden]
        else:
            hand = [view.shown[seat], *stock[:hidden]]
        hands.append(hand)
        stock = stock[hidden:]
    return hands, stock


def _wins_by_drawing(own: list[str], rivals: list[list[str]], stock: list[str]) -> bool:
    """Draw one; thereafter everyone plays as `normal` does."""
    hands = [[*own, stock.pop()], *(hand.copy() for hand in rivals)]
    turn = 1
    while stock and hand_total(hand := hands[turn % len(hands)]) < _KNOCKS_AT:
        hand.append(stock.pop())
        turn += 1
    return hand_total(hands[0]) >= max(map(hand_total, hands[1:]))
