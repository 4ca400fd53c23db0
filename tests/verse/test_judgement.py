import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muse.errors import MuseError
from muse.verse import judge
from muse.verse.judgement import LONGEST_SPEECH

BLANK = [
    "The morning sun has crept across the hill,",
    "And all the birds of heaven wake to sing;",
    "But I must bear this letter to the duke,",
    "Who hangs the man that brings him heavy news.",
]
SONNET = """The baker rises long before the day
To knead his dough and set his ovens bright;
The carter loads his wagon up with hay,
And whistles to the last remains of night.
The milkmaid takes her bucket to the field,
The smith begins to hammer at his door;
The very frost upon the pane must yield,
And beggars stretch their bones along the floor.
But I, who have no labour but to sigh,
Lie late abed and count the hours that pass;
I watch the idle clouds go drifting by,
And practise looks of sorrow in the glass.
If loving were a trade that paid in gold,
I should be rich before the year is old."""


def bare(text):
    return "".join(c for c in text.lower() if c.isalpha() or c == " ")


@pytest.mark.parametrize(
    "typed",
    [
        BLANK,
        "\r\n".join(BLANK),
        " / ".join(BLANK),
        " ".join(BLANK),
        "“" + " ".join(BLANK).upper() + "”",
        bare(" ".join(BLANK)),
    ],
)
def test_verse_is_found_however_it_is_typed(typed):
    found = judge(typed)
    assert [bare(line.text) for line in found.lines] == [bare(line) for line in BLANK]
    assert (found.form, found.earns_verse, found.hint) == ("verse", True, "")
    assert found.verse_keys == judge(BLANK).verse_keys


def test_verse_is_found_at_the_end_of_prose():
    found = judge("Well, I suppose somebody had better be going. " + " ".join(BLANK[:2]))
    assert found.own_verse == tuple(BLANK[:2])


@pytest.mark.parametrize(
    "prose",
    [
        "I went down to the market this morning to buy some onions, but they had sold out.",
        "Marry, sir, I have told the constable already that it was never my goose to begin with.",
        "the " * 40,
        "",
    ],
)
def test_prose_is_left_whole(prose):
    found = judge(prose)
    assert (found.form, found.own_verse, found.hint) == ("prose", (), "")
    assert len(found.lines) <= 1


def test_forms():
    lines = SONNET.splitlines()
    assert (judge(SONNET).form, judge(SONNET).scheme) == ("sonnet", "ababcdcdefefgg")
    assert judge(" ".join(lines)).form == "sonnet"
    assert judge(lines[-2:]).form == "couplet"
    assert (judge(lines[:4]).form, judge(lines[:4]).rhymed) == ("verse", True)
    assert judge(sorted(lines)).form == "verse"


def test_a_couplet_of_four_beats_is_verse_only_if_it_rhymes():
    assert judge("Bring the kettle, bring the cup / Let the goblin drink it up").earns_verse
    assert not judge("Bring the kettle, bring the cup / Let the goblin drink it down").earns_verse


def test_songs():
    song = judge("The lark is up, the dew is down / With a hey, nonny-nonnie")
    assert song.song
    assert judge("My love is gone / And I am sad / She took the swan / And all I had").song
    assert not judge(BLANK).song


def test_rule_6_1_verse_needs_two_lines_of_ones_own():
    found = judge(["Uneasy lies the head that wears a crown,", BLANK[2]])
    assert [(line.verse, line.quoted) for line in found.lines] == [(True, True), (True, False)]
    assert not found.earns_verse
    assert not judge([BLANK[0], BLANK[0].upper()]).earns_verse


def test_a_near_miss_gets_one_hint():
    found = judge([BLANK[0], "I walked in the garden and saw a rose", "Alas"])
    assert found.hint == (
        "“I walked in the garden and saw a rose” nearly scans. "
        "The beat falls on the wrong half of *garden*."
    )
    assert "a second such line" in judge(BLANK[0]).hint


def test_the_cast_and_the_last_speech_are_heeded():
    found = judge("Diana, by Jove, I hate the sun", cast=iter(["Diana"]), previous="My son!")
    assert [allusion.name for allusion in found.allusions] == ["Jupiter"]
    assert [jest.key for jest in found.wordplay] == ["son/sun"]


def test_an_absurd_speech_is_refused():
    with pytest.raises(MuseError, match="too long"):
        judge("a" * (LONGEST_SPEECH + 1))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.text(max_size=8) | st.sampled_from([*BLANK, "/", "\n", "to be or not to be"])))
def test_any_text_is_judged_in_its_own_words(pieces):
    text = " ".join(pieces)
    found = judge(text, previous=text)
    assert all(line.text in text for line in found.lines)
    assert all(x.words in text for x in (*found.quotations, *found.allusions, *found.wordplay))
