import pytest

from muse.agents.bots.extempore import bot, varied_setup
from muse.engine.extempore import cast_suits
from muse.engine.kernel import stream
from tests.engine.extempore.company import Table, cast, on_stage


def bots_finish(table):
    random = stream(table.seed)
    while decision := table.decision:
        table.play(bot(decision, table.view(decision.seat), random))
    return table


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("genre", ["history", "comedy", "tragedy"])
def test_3_1_the_bot_recasts_until_the_cast_suits_the_genre(genre, seed):
    assert cast_suits(genre, bots_finish(Table(seed, genre=genre)).view(None).majors)


def test_the_bot_leaves_a_chosen_class_alone():
    table = bots_finish(Table(genre="history", cast=cast(*[{"rank": "clown"}] * 4)))
    assert {major.rank for major in table.view(None).majors} == {"clown"}


def test_2_4_the_bot_ends_no_scene_before_everyone_on_stage_has_had_a_turn():
    table, random = Table(players=7, length="standard"), stream(1)
    while decision := table.decision:
        view = table.view(decision.seat)
        answer = bot(decision, view, random)
        if answer == "end":
            assert set(view.on_stage) <= set(decision.detail("turns"))
        table.play(answer)


def test_5_5_the_bot_finds_minor_parts_for_a_player_with_no_character():
    table = bots_finish(on_stage().play("kill:c2", "speak"))
    assert table.state.characters["m1"].seat == "p2"


def test_a_simulation_covers_every_genre_length_method_and_size():
    setups = map(varied_setup, range(252))
    assert len({(one.genre, one.length, one.method, one.players) for one in setups}) == 252
