"""Each format, read back by a parser that is not ours."""

import json
from pathlib import Path

import jsonschema
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from screenplain.types import Dialog, Slug

from muse.errors import UsageError
from muse.render.formats import FORMATS, choose_format, render
from muse.render.formats.fountain import HAIR_SPACE, JOINER
from muse.render.formats.json import schema
from muse.render.production import Production
from muse.wording import one_line
from tests.render.plays import END, SAMPLE, character, enter, event, says, scene
from tests.render.readers import parse_fountain, parse_html, parse_markdown, shape

SCHEMA = Path(__file__).parents[3] / "docs" / "script.schema.json"
MARKS = [*"#*_|`~^@!=<>()[]\\&.-+:\"' \n", "<script>", "</style>", "<!--", "&amp;", "**", "~~"]
MARKS += ["/*", "*/", "[[", "]]", "[a](b)", "1. ", "===", "INT. ", "{{ 7 }}", "\x1b[2J", "thee"]
hostile = st.lists(st.sampled_from(MARKS), min_size=1, max_size=7).map("".join).filter(one_line)


def property_test(test):
    for text in MARKS:
        if one_line(text):
            test = example(text)(test)
    return settings(max_examples=80, derandomize=True, deadline=None)(given(hostile)(test))


def everywhere(text):
    """A play in which all that a person or a model can write is this text."""
    line = text.replace("\n", " ")
    events = [
        event("play", title=text, genre=text, setting=text, argument=text),
        character("a", text, description=text, seat="p1"),
        scene(None, 0, text, heading=text),
        scene(location=text),
        event("disguise", character="a", alias=text),
        enter("a"),
        says("a", line, line, before=text, voice="model"),
        says("a", line, form="prose", cover=text),
        says("a", line, form="song", manner="song", voice="human"),
        END,
    ]
    return Production("extempore", 1, events, {"p1": text}, [text])


def markdown_tree(text):
    return parse_markdown(render(everywhere(text)))


@property_test
def test_text_stays_text_in_markdown(text):
    tree, words = markdown_tree(text), one_line(text)
    assert shape(tree) == shape(markdown_tree("x"))
    assert tree.find(".//h1").text == words
    assert f"{words.upper()}\n{words}\n{words}" in "".join(tree.itertext())


@property_test
def test_text_stays_text_in_html(text):
    tree = parse_html(render(everywhere(text), "html"))
    assert shape(tree) == shape(parse_html(render(everywhere("x"), "html")))
    assert [line.text for line in tree.findall(".//p[@class='line']")] == [one_line(text)] * 4
    assert tree.find(".//span[@class='name']").text == one_line(text)


def screenplay_of(production):
    return parse_fountain(render(production, "fountain"))


def as_printed(rich_text):
    assert not any(segment.styles for segment in rich_text.segments)
    return str(rich_text).replace(JOINER, "").replace(HAIR_SPACE, "")


@property_test
def test_text_stays_text_in_fountain(text):
    screenplay, words = screenplay_of(everywhere(text)), one_line(text)
    assert list(map(type, screenplay)) == list(map(type, screenplay_of(everywhere("x"))))
    verse, prose, song = (each for each in screenplay if isinstance(each, Dialog))
    assert as_printed(verse.character) == words.upper()
    lines = [(aside, as_printed(line)) for aside, line in verse.blocks + prose.blocks]
    assert lines == [(False, words)] * 3
    assert as_printed(song.blocks[1][1]) == f"~{words}"
    assert as_printed(screenplay.get_rich_attribute("Title")[0]) == words


@property_test
def test_text_stays_text_in_plain_text_and_json(text):
    words = one_line(text)
    plain = render(everywhere(text), "text")
    assert f"\n{words.upper()}\n    {words}\n    {words}\n" in plain
    assert "\x1b" not in plain
    speech = json.loads(render(everywhere(text), "json"))["scenes"][1]["speeches"][0]
    assert (speech["speaker"], speech["lines"]) == (words, [words, words])


def test_fountain_has_the_scenes_and_speakers():
    screenplay = screenplay_of(SAMPLE)
    slugs = [str(each.line) for each in screenplay if isinstance(each, Slug)]
    assert slugs == ["SCENE: PROLOGUE", "SCENE 1. AN ORCHARD."]
    speakers = [str(each.character) for each in screenplay if isinstance(each, Dialog)]
    assert speakers == ["CHORUS", "KATE", "LORD OSRIC (‡)", "PORTER", "KATE"]


def test_verse_keeps_its_lines_and_prose_is_wrapped():
    lines = render(SAMPLE, "text").splitlines()
    assert "    I left it by the pear tree yesternight," in lines
    assert sum("Marry" in line for line in lines) > 1
    assert max(map(len, lines)) <= 72


def test_the_published_schema_is_current():
    assert SCHEMA.read_text(encoding="utf-8") == schema()


def test_json_meets_the_published_schema_and_a_wrong_voice_does_not():
    document, published = json.loads(render(SAMPLE, "json")), json.loads(SCHEMA.read_bytes())
    jsonschema.validate(document, published)
    assert [each["act"] for each in document["scenes"]] == [None, 1]
    document["scenes"][0]["speeches"][0]["voice"] = "ghost"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document, published)


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_says_who_spoke_and_whether_the_play_ended(format):
    assert "understudy" in render(SAMPLE, format)
    assert "finished" in render(Production("bard", 1, []), format)


def test_the_format_is_the_one_named_or_the_suffix_implies():
    assert choose_format("TXT", Path("a.html")) == "text"
    assert choose_format(None, Path("a.HTML")) == "html"
    assert choose_format(None, Path("a")) == choose_format(None) == "md"
    with pytest.raises(UsageError, match="choose from md"):
        choose_format("rtf")
    with pytest.raises(UsageError, match="print that"):
        choose_format(None, Path("a.pdf"))
