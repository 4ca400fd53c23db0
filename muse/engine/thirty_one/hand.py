"""One hand of One-and-Thirty, from the deal to the folding of corners (rules 1.3 and 1.4)."""

from muse.engine.cards import PACK, hand_total
from muse.engine.kernel import Chance, Decision, EventLog, Phase, Steps
from muse.engine.thirty_one.state import CORNERS, State

_MOVES = ("draw", "stand", "knock")


def next_phase(state: State) -> Phase[State] | None:
    if len(state.still_in()) == 1:
        return None
    return Phase(f"hand {state.hands_played + 1}", _play_hand)


def _play_hand(state: State, chance: Chance, log: EventLog) -> Steps[None]:
    state.hands_played += 1
    seats = list(state.notes)
    left = seats.index(state.dealer) + 1
    order = [seat for seat in seats[left:] + seats[:left] if not state.notes[seat].out]
    _deal(state, chance, log, order)
    yield from _draw_rounds(state, log, order)
    totals = {seat: hand_total(cards) for seat, cards in state.hands.items()}
    winners = [seat for seat in order if totals[seat] == max(totals.values())]
    hands = {seat: cards.copy() for seat, cards in state.hands.items()}
    log.announce("showdown", hands=hands, totals=totals, winners=winners)
    for seat in order:
        yield from _fold(state, log, seat, won=seat in winners)
    state.dealer = order[0]
    if len(left_in := state.still_in()) == 1:
        notes = sum(1 + note.rebought for note in state.notes.values())
        summary = f"The last player in takes all {notes} notes."
        log.announce("end", winners=left_in, summary=summary, notes=notes, hands=state.hands_played)


def _deal(state: State, chance: Chance, log: EventLog, order: list[str]) -> None:
    stock = state.stock = chance.shuffle("deck", PACK)
    state.hands = {seat: [stock.pop(), stock.pop(), stock.pop()] for seat in order}
    shown = {seat: cards[-1] for seat, cards in state.hands.items()}
    log.announce("deal", hand=state.hands_played, dealer=state.dealer, order=order, shown=shown)
    for seat, cards in state.hands.items():
        log.whisper(seat, "hand", seat=seat, cards=cards[:-1])


def _draw_rounds(state: State, log: EventLog, order: list[str]) -> Steps[None]:
    stock = None
    while stock != len(state.stock):
        stock = len(state.stock)
        for seat in order:
            move = yield Decision(seat, "draw", _MOVES)
            if move == "knock":
                log.announce("knock", seat=seat, why="knock")
                return
            log.announce(move, seat=seat)
            if move == "draw":
                state.hands[seat].append(state.stock.pop())
                log.whisper(seat, "hand", seat=seat, cards=state.hands[seat][-1:])
                if not state.stock:
                    log.announce("knock", seat=None, why="empty")
                    return
    log.announce("knock", seat=None, why="idle")


def _fold(state: State, log: EventLog, seat: str, *, won: bool) -> Steps[None]:
    note = state.notes[seat]
    if note.folded or not won:
        note.folded += -1 if won else 1
        log.announce("corner", seat=seat, folded=note.folded, won=won)
    if note.folded < CORNERS:
        return
    if not note.rebought and (yield Decision(seat, "rebuy", ("rebuy", "leave"))) == "rebuy":
        note.folded, note.rebought = 0, True
        log.announce("rebuy", seat=seat)
    else:
        note.out = True
        log.announce("out", seat=seat)


def check_invariants(state: State) -> None:
    if state.hands:
        cards = state.stock + [card for hand in state.hands.values() for card in hand]
        assert sorted(cards) == sorted(PACK), "a card has appeared or vanished"
    assert all(0 <= note.folded <= CORNERS for note in state.notes.values()), "a note is misfolded"
    assert state.still_in(), "nobody is left"
