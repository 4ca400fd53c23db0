"""The driver, shown on a game of two rounds in which a seat calls a die and then speaks."""

from copy import deepcopy
from dataclasses import dataclass, field

import pytest

from muse.engine.kernel import (
    SPEAK,
    Chance,
    Decision,
    EventLog,
    Game,
    IllegalAnswerError,
    Outcome,
    Phase,
    Rules,
    Speech,
    StaleAnswerError,
    pick,
    shuffled,
    stream,
)


@dataclass
class Tally:
    rounds: int = 0
    answers: list = field(default_factory=list)


class Seen(list):
    def see(self, event):
        self.append(event.kind)


def only_bets(answer):
    if set(answer) != {"bet"}:
        raise IllegalAnswerError("Name a bet.")


def play_round(state, chance, log):
    log.whisper("p1", "die", value=chance.roll("die"))
    state.answers.append((yield Decision("p1", "call", ("high", "low"), check=only_bets)))
    log.announce("called")
    state.answers.append((yield Decision("p2", SPEAK, ("say", "sing"), {"speaker": "c2"})))
    state.rounds += 1


def next_round(state):
    return Phase(f"round {state.rounds}", play_round) if state.rounds < 2 else None


RULES = Rules(Tally, next_round, lambda seat: Seen(), lambda state: None)


def played(*answers, **options):
    game = Game(RULES, Tally(), 7, **options)
    for answer in answers:
        game.answer(answer)
    return game


def test_a_game_runs_phase_by_phase_and_then_refuses_answers():
    game = played("high", "say", {"bet": 2}, "sing")
    assert (game.decision, game.turn, game.state.rounds) == (None, 4, 2)
    with pytest.raises(IllegalAnswerError, match="over"):
        game.answer("high")


@pytest.mark.parametrize(
    ("before", "answer", "why"),
    [
        ((), "middle", "choose from high, low"),
        ((), Speech(("Hark",)), "no time for a speech"),
        ((), {"wager": 1}, "Name a bet"),
        ((), 3, "no answer"),
        (("high",), Speech(move="dance"), "choose from say, sing"),
        (("high",), {"bet": 1}, "no answer"),
    ],
)
def test_an_illegal_answer_says_why_and_changes_nothing(before, answer, why):
    game, untouched = played(*before), played(*before)
    with pytest.raises(IllegalAnswerError, match=why):
        game.answer(answer)
    assert (game.state, game.events, game.turn) == (untouched.state, untouched.events, len(before))
    game.answer(game.decision.options[0])


def test_an_answer_to_a_past_decision_is_stale():
    game = played("high", "say")
    with pytest.raises(StaleAnswerError):
        game.answer("low", turn=0)
    game.answer("low", turn=2)
    assert game.state.answers[-1] == "low"


def test_a_move_alone_is_a_silent_speech():
    assert played("high", "sing").state.answers[-1] == Speech(move="sing")


def test_a_view_sees_each_event_once_and_only_its_own_whispers():
    game = played("high")
    assert game.view("p1") == ["die", "called"]
    game.answer("say")
    assert game.view("p1") == ["die", "called", "die"]
    assert game.view("p2") == game.view(None) == ["called"]


def test_a_game_resumed_from_a_checkpoint_goes_on_like_an_unbroken_one():
    saved = []
    whole = played(
        *("high", "say", "low", "sing"),
        on_checkpoint=lambda game: saved.append(deepcopy((game.state, game.events, game.turn))),
    )
    state, events, turn = saved[1]
    resumed = Game(RULES, state, 7, events=events, turn=turn)
    resumed.answer("low")
    resumed.answer("sing")
    assert (resumed.state, resumed.events, resumed.turn) == (whole.state, whole.events, 4)


def test_a_roll_depends_on_its_purpose_and_count_and_not_on_other_rolls():
    plain, busy = Chance(1, "scene", []), Chance(1, "scene", [])
    rolls = [plain.roll("duel") for _ in range(200)]
    assert [(busy.roll("wit"), busy.roll("duel"))[1] for _ in range(200)] == rolls
    assert set(rolls) == set(range(1, 21))
    for other in (Chance(2, "scene", []), Chance(1, "another", [])):
        assert [other.roll("duel") for _ in range(200)] != rolls


def test_chance_is_recorded_and_the_record_is_its_own_copy():
    record = []
    chance = Chance(1, "scene", record)
    die, deck = chance.roll("duel"), chance.shuffle("deck", "abcd")
    dealt = list(deck)
    deck.pop()
    assert record == [Outcome("duel", die), Outcome("deck", dealt)]


def test_shuffles_and_picks_reach_every_outcome():
    random = stream("test")
    assert len({tuple(shuffled("abc", random)) for _ in range(100)}) == 6
    assert {pick("abc", random) for _ in range(100)} == set("abc")


def test_a_silent_speech_leaves_only_its_stage_directions():
    log = EventLog()
    log.speech(Speech(), "p1", "c1")
    log.speech(Speech(before="Kneels."), "p1", "c1")
    log.speech(Speech(("Hark",)), "p1", "c1", "aside")
    assert [event.kind for event in log] == ["direction", "speech"]
    assert (log[0].data["text"], log[1].data["manner"]) == ("Kneels.", "aside")
