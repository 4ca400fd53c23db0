"""What must be true at every moment of a game."""

from muse.engine.bard.book import stage_room
from muse.engine.bard.changes import MOST_TRAITS
from muse.engine.bard.effects import MOST_POSED
from muse.engine.bard.piles import TALLEST, bounded
from muse.engine.bard.state import State
from muse.engine.cards import PACK

_WHOLE_PACK = frozenset(PACK)


def _is_one_pack(cards: list[str]) -> bool:
    return len(cards) == len(PACK) and set(cards) == _WHOLE_PACK


def check_invariants(state: State) -> None:
    board = state.board
    if board.order:
        cards = state.deck.copy()
        for seat, role in board.roles.items():
            cards += state.hands[seat] + role.face_up
            assert role.hidden == len(state.hands[seat]), f"{seat}'s hidden cards are miscounted"
        assert _is_one_pack(cards), "a card has appeared or vanished"
        assert _is_one_pack(state.second_deck + board.drawn), "the second deck is wrong"
    for seat, role in board.roles.items():
        assert role.coins >= 0, f"{seat} is in debt"
        assert role.ending in ("", state.endings.get(seat)), f"{seat} shows the wrong ending"
        assert not (role.out and seat in board.onstage), f"{seat} is both out and on stage"
        for toward, coins in role.piles.items():
            if abs(coins) >= TALLEST:
                assert bounded(board, seat, toward, -TALLEST) <= coins <= TALLEST, "too tall a pile"
    for character in (*board.roles.values(), *board.others.values()):
        assert len(character.traits) <= MOST_TRAITS, f"{character.id} has too many traits"
    assert board.humour_state <= 3, "the humours have left the chart"
    posed = sum(bool(one.posed_by) for one in board.questions.values())
    assert posed <= MOST_POSED, "too many questions stand open"
    assert board.climax or len(board.cast) <= stage_room(len(board.roles)), "the stage is crowded"
