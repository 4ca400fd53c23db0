from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muse.engine.cards import PACK, RANK, best_showing, best_suits, hand_total


def test_1_1_the_pack_has_52_different_cards():
    assert len(set(PACK)) == 52


@pytest.mark.parametrize(
    ("hand", "total"), [("AH KH 10H", 31), ("9C 8C KD", 17), ("2C 3H 4D", 4), ("", 0)]
)
def test_1_1_a_hand_scores_its_best_single_suit(hand, total):
    assert hand_total(hand.split()) == total


@pytest.mark.parametrize(
    ("hand", "total"),
    [
        ("JS QS KS", 30),
        ("AS 5S", 16),
        ("AS KS QS 5S", 26),
        ("AS KS QS JS", 31),
        ("KS QS JS 2S 4D", 4),
        ("KS QS JS 2S AD", 11),
        ("AS KS QS JS 2S", 0),
    ],
)
def test_1_2_courts_count_ten_an_ace_drops_to_one_and_a_suit_over_31_is_dead(hand, total):
    assert hand_total(hand.split()) == total


def test_1_2_cards_rank_from_two_to_the_ace():
    assert [RANK[card] for card in ("2C", "10C", "JC", "QC", "KC", "AC")] == [2, 10, 11, 12, 13, 14]


def test_tied_suits_are_all_best():
    assert best_suits(["KS", "10H", "9C"]) == ["hearts", "spades"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PACK[:26]), unique=True, max_size=6), st.integers(0, 4))
def test_no_showing_beats_the_best_showing(cards, split):
    face_up, hidden = cards[:split], cards[split:]
    total, shown = best_showing(face_up, hidden)
    every = [some for size in range(7) for some in combinations(hidden, size)]
    assert total == hand_total(face_up + shown)
    assert total == max(hand_total([*face_up, *some]) for some in every)
