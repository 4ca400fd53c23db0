"""One-and-Thirty in words: what happened, what is asked, and how things stand."""

from collections.abc import Mapping

from muse.engine.cards import PACK, best_suits, hand_total
from muse.engine.kernel import Decision, Event
from muse.engine.thirty_one import ThirtyOneView
from muse.engine.thirty_one.state import CORNERS
from muse.render.games.cards import card_name, card_names
from muse.render.games.names import Names
from muse.render.games.question import Question
from muse.render.games.rows import Rows
from muse.wording import counted, listed

_KNOCKS = {
    "idle": "Nobody has drawn for a whole round, which counts as a knock.",
    "empty": "The stock is empty, which counts as a knock.",
}
_DRAW_LESSON = (
    "Your hand scores its best single suit: court cards 10, an ace 11 (or 1 to save the suit). "
    "A suit that passes 31 is dead. When anyone knocks, all hands are shown at once and the "
    "best wins. Each loser folds a corner of their wager note; four folded corners put you out."
)


def commentary(event: Event, names: Mapping[str, str]) -> str | None:
    data, name = event.data, Names(names)
    who = name(data.get("seat"))
    match event.kind:
        case "deal":
            shown = [f"{name(one)} {card_name(up)}" for one, up in data["shown"].items()]
            return f"Hand {data['hand']} is dealt. Face up: {listed(shown)}."
        case "hand":
            return f"{who} looks at {card_names(data['cards'])}."
        case "draw" | "stand":
            return f"{who} {event.kind}s."
        case "knock":
            return _KNOCKS.get(data["why"], f"{who} knocks.")
        case "showdown":
            hands = [
                f"{name(seat)} {data['totals'][seat]} ({card_names(cards)})"
                for seat, cards in data["hands"].items()
            ]
            winners = listed([name(seat) for seat in data["winners"]])
            return f"The hand goes to {winners}: {'; '.join(hands)}."
        case "corner":
            verb = "unfolds" if data["won"] else "folds"
            return f"{who} {verb} a corner ({data['folded']} of {CORNERS} folded)."
        case "rebuy":
            return f"{who} buys a new note."
        case "out":
            return f"{who} is out."
        case "end":
            return f"{name(data['winners'][0])} is last in, and takes all {data['notes']} notes."
    return None


def question(decision: Decision, view: ThirtyOneView, names: Mapping[str, str]) -> Question:
    if decision.kind == "rebuy":
        return Question(
            "All four corners of your note are folded. Will you buy another?",
            {"rebuy": "Buy a new note and play on", "leave": "Leave the game"},
            "Each player may buy one new note. The last player in takes them all.",
        )
    total = hand_total(view.cards)
    unseen = [card for card in PACK if card not in view.cards and card not in view.shown.values()]
    after = [hand_total([*view.cards, card]) for card in unseen]
    better, worse = sum(one > total for one in after), sum(one < total for one in after)
    return Question(
        f"You hold {total}. What will you do?",
        {
            "draw": f"Draw a card: of {len(unseen)} unseen, {better} help and {worse} do harm",
            "stand": "Stand: take no card this round",
            "knock": f"Knock: everyone shows now, against your {total}",
        },
        _DRAW_LESSON,
    )


def status(view: ThirtyOneView, names: Mapping[str, str]) -> Rows:
    rows = []
    if view.cards:
        best = f"{hand_total(view.cards)} in {listed(best_suits(view.cards))}"
        rows.append(("Your hand", f"{card_names(view.cards)}; {best}"))
    for seat, note in view.notes.items():
        state = f"{counted(note.folded, 'corner')} folded" + ", second note" * note.rebought
        if seat in view.shown and seat != view.seat:
            state = f"{card_name(view.shown[seat])} and {view.held[seat] - 1} hidden; {state}"
        label = "Your note" if seat == view.seat else Names(names)(seat)
        rows.append((label, "out" if note.out else state))
    return rows
