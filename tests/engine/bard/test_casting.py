"""Rules 2 to 4: the Bard, the premise and the roles."""

import re

import pytest

from muse.engine.bard import Person, RoleSetup, Setup
from muse.engine.bard.book import premise_entry
from muse.engine.bard.hooks import ENDING
from muse.engine.kernel import SPEAK, IllegalAnswerError, Speech
from muse.errors import UsageError
from tests.engine.bard.evenings import advance, events, finished, new_game
from tests.engine.bard.rehearsal import Rehearsal


def test_2_1_the_bard_drinks_in_three_stages_and_play_starts_when_he_sleeps():
    game, asked = finished()
    moments = [one.detail("occasion") or one.kind for one in asked]
    stages = [moments.index(stage) for stage in ("lucid", "play", "bawdy", "asleep")]
    assert stages == sorted(stages)
    assert moments[stages[-1] + 1] == "draw"
    assert asked[stages[2]].detail("place") == game.state.board.premise["place"]


def test_2_2_no_words_that_the_engine_offers_for_speaking_name_cards_coins_or_scores():
    game, asked = finished(length="full")
    words = [one.detail("text") or "" for one in asked if one.kind == SPEAK]
    words += [one["text"] for kind in ("trait", "distinction") for one in events(game, kind)]
    assert len(set(words)) > 20
    assert not re.search("card|coin|score|pile", " ".join(words))


def test_2_3_each_act_opens_with_a_new_twist_that_changes_no_number():
    for seed in range(6):
        game, asked = finished(seed, length="standard")
        twists = [twist["number"] for twist in events(game, "twist")]
        assert len(set(twists)) == 5
        assert set(twists) <= set(range(1, 14))
        assert [
            one.detail("twist") for one in asked if one.detail("occasion") == "mutter"
        ] == twists
        kinds = [event.kind for event in game.events]
        assert {kinds[at + 1] for at, kind in enumerate(kinds) if kind == "twist"} == {"deal"}


def test_2_4_the_bard_remembers_on_a_court_card_or_an_ace_and_may_name_the_play():
    mornings = set()
    for seed in range(25):
        game, asked = finished(seed, players=3)
        (morning,) = events(game, "morning")
        assert morning["remembers"] == (morning["card"][0] in "JQKA")
        assert morning["remembers"] == (asked[-2].kind == "retitle")
        assert asked[-1].detail("remembers") == morning["remembers"]
        mornings.add(morning["card"][:-1])
    assert {"10", "J"} <= mornings


def test_3_1_three_cards_are_allotted_to_nature_place_and_protagonist():
    game = new_game()
    first, second, third = advance(game, "allot").options
    game.answer(third)
    game.answer(first)
    game.answer("accept")
    assert game.state.board.premise == {
        "nature": premise_entry("nature", third),
        "place": premise_entry("place", first),
        "figure": premise_entry("figure", second),
    }


@pytest.mark.parametrize(
    ("card", "row"),
    [
        ("AS", ["undecided", "an unknown place", "head of a family"]),
        ("4H", ["history", "historical England", "young ingénue"]),
        ("7C", ["drama", "Scotland", "one of the fey"]),
        ("10D", ["comedy", "Italy", "one of the nobility"]),
        ("KD", ["tragedy", "a far island", "one of the common folk"]),
    ],
)
def test_3_1_the_premise_table(card, row):
    assert [premise_entry(part, card) for part in ("nature", "place", "figure")] == row


def test_3_1_the_table_may_overrule_the_premise():
    game = new_game()
    advance(game, "overrule")
    for answer in ("place", "Verona", "accept"):
        game.answer(answer)
    assert game.state.board.premise["place"] == "Verona"


def test_a_fixed_premise_is_not_asked():
    game, asked = finished(nature="Comedy", place="Illyria", figure="a castaway")
    assert events(game, "premise") == [
        {"nature": "comedy", "place": "Illyria", "figure": "a castaway"}
    ]
    assert not [one for one in asked if one.kind in ("allot", "overrule")]


@pytest.mark.parametrize("players", [3, 8])
def test_4_1_each_actor_has_one_role_and_nobody_the_protagonist(players):
    game, _ = finished(players=players)
    seats = {one["id"]: one["seat"] for one in events(game, "character")}
    assert seats["protagonist"] is None
    assert sorted(filter(None, seats.values())) == [f"p{n}" for n in range(1, players + 1)]


def test_4_2_archetypes_distinctions_and_lesser_roles():
    game = new_game(players=8)
    advance(game, "draw")
    board = game.view("p1").board
    assert len({role.archetype for role in board.roles.values()}) == 8
    assert sorted(len(role.distinctions) for role in board.roles.values()) == [4] * 7 + [5]
    assert len(board.others) == 1 + 8
    assert not any(role.ending for role in board.roles.values())
    assert game.view("p1").endings == {"p1": game.state.endings["p1"]}


def test_4_2_the_endings_always_include_a_hero_and_a_villain():
    for seed in range(40):
        game = new_game(seed, players=3)
        advance(game, "lesser")
        assert {"hero", "villain"} <= {ENDING[one].side for one in game.state.endings.values()}


def test_4_3_five_coins_are_placed_with_at_least_one_of_each_face():
    game = new_game(roles=[RoleSetup(archetype="lover")])
    advance(game, "esteem")
    for answer in ("high", "high", "high", "lesser3", "p4"):
        game.answer(answer)
    role = game.state.board.roles["p1"]
    assert role.piles == {"protagonist": 1, "p2": 1, "p4": 2, "lesser3": -1}
    assert role.coins == 5


def test_4_4_piles_between_roles_have_a_direction_and_the_protagonists_are_shared():
    play = Rehearsal(piles={("p1", "p2"): 2, ("p1", "protagonist"): -1})
    assert (play.board.pile("p1", "p2"), play.board.pile("p2", "p1")) == (2, 0)
    assert play.board.pile("protagonist", "p1") == -1


def test_4_4_a_pile_holds_three_coins_at_most():
    play = Rehearsal(piles={("p2", "protagonist"): 3}).go_on("p1", "p2")
    play.act("p1", "relationship", "p2", to="change", pile="protagonist")
    assert play.decision.options == ["+2"]


def test_written_answers_are_kept_and_what_was_fixed_wins():
    roles = [RoleSetup(name="Kate", distinctions=["a sharp tongue"], lesser=Person("Grumio"))]
    game = new_game(roles=roles, protagonist=Person(sex="f"))
    advance(game, "play")
    game.answer({"name": " Viola\n", "sex": "m", "title": "The Wreck"})
    game.answer({"name": "Bianca", "sex": "f", "distinctions": ["dull", "kind"]})
    advance(game, "draw")
    board = game.state.board
    lead, kate = board.others["protagonist"], board.roles["p1"]
    assert (board.title, lead.name, lead.sex) == ("The Wreck", "Viola", "f")
    assert (kate.name, kate.sex, board.others["lesser1"].name) == ("Kate", "f", "Grumio")
    assert [one.text for one in kate.distinctions][:2] == ["a sharp tongue", "kind"]


def test_a_plain_name_gives_way_to_one_that_is_taken():
    game = new_game(protagonist=Person("servant"))
    advance(game, "draw")
    assert game.state.board.others["lesser1"].name == "Servant the Younger"


@pytest.mark.parametrize(
    ("answer", "refusal"),
    [
        ({"name": "the protagonist"}, "already called"),
        ({"name": "OSRIC"}, "already called"),
        ({"name": "x" * 61}, "60 characters"),
        ({"name": 7}, "in words"),
        ({"sex": "female"}, '"m" or "f"'),
        ({"age": "9"}, "no 'age'"),
        ({"distinctions": "brave"}, "as a list"),
        ({"distinctions": ["a"] * 6}, "at most"),
        ({"distinctions": [None]}, "in words"),
        (Speech(("Hark!",)), "no time for a speech"),
    ],
)
def test_a_bad_written_answer_is_refused_and_changes_nothing(answer, refusal):
    game = new_game(roles=[RoleSetup(), RoleSetup(name="Osric")])
    decision = advance(game, "role")
    with pytest.raises(IllegalAnswerError, match=refusal):
        game.answer(answer)
    assert game.decision is decision


@pytest.mark.parametrize(
    ("make", "refusal"),
    [
        (lambda: Setup(2, "short"), "3 to 8 actors"),
        (lambda: Setup(9, "short"), "3 to 8 actors"),
        (lambda: Setup(4, "epic"), "short, standard or full"),
        (lambda: Setup(4, "short", nature="opera"), "no nature of play"),
        (lambda: Setup(3, "short", roles=[RoleSetup()] * 4), "only 3 actors"),
        (lambda: Setup(3, "short", roles=[RoleSetup("Kate"), RoleSetup("kate")]), "are called"),
        (lambda: Setup(3, "short", roles=[RoleSetup(archetype="elder")] * 2), "are the Elder"),
        (lambda: RoleSetup(archetype="nemesis"), "no starting archetype"),
        (lambda: RoleSetup(archetype="lover", distinctions=["a"] * 5), "only the Elder"),
        (lambda: Person(sex="x"), '"m" or "f"'),
    ],
)
def test_a_bad_setup_is_refused(make, refusal):
    with pytest.raises(UsageError, match=refusal):
        make()


def test_an_archetype_may_be_named_by_its_title():
    assert RoleSetup(archetype="The childhood  friend").archetype == "friend"


@pytest.mark.parametrize(("move", "manner"), [("", "aloud"), ("aside", "aside"), ("sing", "song")])
def test_a_speech_is_announced_in_its_manner(move, manner):
    game = new_game()
    assert game.decision.kind == SPEAK
    game.answer(Speech(("Good morrow.",), move=move))
    (speech,) = events(game, "speech")
    assert (speech["speaker"], speech["manner"]) == ("bard", manner)
