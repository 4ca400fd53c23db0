import pytest

from muse.errors import UsageError
from muse.render.compositor import compose
from muse.render.parts import cue_script
from muse.render.script import Direction
from tests.render.plays import END, SAMPLE, character, enter, event, leave, play, says, scene


def directions(*events):
    scenes = compose(play(scene(), *events)).scenes
    return [each.text for one in scenes for each in one.blocks if isinstance(each, Direction)]


def test_entrances_with_nothing_between_them_are_one():
    assert directions(enter("kate"), enter("osric", "hal")) == ["Enter Kate, Lord Osric and Hal."]


@pytest.mark.parametrize(
    ("exits", "wording"),
    [
        ([leave("kate")], "Exit."),
        ([leave("hal")], "Exit Hal."),
        ([leave("hal"), leave("porter")], "Exeunt Hal and Porter."),
        ([leave("hal", "osric"), leave("porter")], "Exeunt all but Kate."),
        ([leave("hal"), scene(2)], "Exeunt."),
        ([END], "Exeunt."),
    ],
)
def test_exits_are_worded_as_an_editor_would(exits, wording):
    opening = [enter("kate", "osric", "hal", "porter"), says("kate", "Away.")]
    assert directions(*opening, *exits)[1:] == [wording]


def test_one_who_comes_back_re_enters():
    comings = [enter("hal"), says("hal", "Anon."), leave("hal"), enter("hal")]
    assert directions(*comings) == ["Enter Hal.", "Exit.", "Re-enter Hal."]


def test_the_dead_do_not_walk():
    death = event("death", character="hal")
    assert directions(enter("hal", "kate"), death, scene(2), enter("kate", "hal"))[1:] == [
        "Hal dies.",
        "Exit Kate.",
        "Enter Kate.",
        "The body of Hal is carried in.",
    ]


def test_a_disguise_shows_at_the_entrance_and_in_the_cast():
    events = [event("disguise", character="kate", alias="Tom"), enter("kate")]
    events.append(event("unmask", character="kate"))
    assert directions(*events) == [
        "Enter Kate (disguised as Tom).",
        "Kate throws off her disguise.",
    ]
    assert compose(play(*events)).cast[0].billing == "a glover's daughter; disguised as Tom"


def test_only_what_a_reader_needs_is_set_beside_the_name():
    script = compose(
        play(
            scene(),
            enter("kate"),
            says("kate", "Alone.", manner="monologue"),
            enter("osric", "hal"),
            says("kate", "Not alone.", manner="monologue"),
            says("osric", "Hal!", to="hal"),
            says("hal", "Sir?", to="osric"),
            says("hal", "He is mad.", to="kate", manner="aside"),
        )
    )
    deliveries = [speech.delivery for speech in script.speeches]
    assert deliveries == ["", "Aside", "To Hal", "", "Aside to Kate"]


def test_a_later_name_is_the_one_billed_and_spoken_under():
    script = compose(play(character("hal", "Harry"), scene(), says("hal", "Here.")))
    assert script.cast[2].name == script.speeches[0].speaker == "Harry"


def test_one_voice_needs_no_marks():
    script = compose(play(scene(), says("kate", "One."), says("hal", "Two.")))
    assert script.voicing.startswith("Every speech is by the understudy")
    assert not any(speech.mark for speech in script.speeches)


def test_people_and_covers_are_marked_and_explained():
    speeches = [
        *[says("hal", "Mine.", voice="model")] * 2,
        *[says("hal", "Not mine.", cover="the server timed out")] * 3,
        says("kate", "Typed.", voice="human"),
    ]
    script = compose(play(scene(), *speeches, people={"p1": "Ann"}, models=["smol"]))
    assert "".join(speech.mark or "-" for speech in script.speeches) == "--†††°"
    assert sum(bool(speech.cover) for speech in script.speeches) == 3
    assert script.voicing == (
        "Unmarked speeches are by the model smol. † marks 3 speeches by the understudy,"
        " covering for the model smol. ° marks 1 speech by Ann."
    )


def test_a_part_holds_its_own_lines_and_only_the_tail_of_each_cue():
    part = cue_script(compose(SAMPLE), "OSRIC")
    assert [getattr(block, "text", None) or block.lines[0] for block in part.scenes[0].blocks] == [
        "Enter Kate and Lord Osric.",
        "Kate: … the morning has not seen it.",
        "She must not look too closely at my sleeve.",
        "Kate: … glove is gone, hey nonny no.",
        "Exeunt.",
    ]


def test_a_part_may_be_asked_for_by_its_player():
    assert cue_script(compose(play(people={"p3": "Ann"})), "ann").part == "Hal"


@pytest.mark.parametrize("name", ["Yorick", ""])
def test_an_unknown_part_is_refused_with_the_choices(name):
    with pytest.raises(UsageError, match="choose from Kate, Lord Osric, Hal"):
        cue_script(compose(SAMPLE), name)
