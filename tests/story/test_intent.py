import pytest

from muse.story.intent import read_intent
from muse.story.world import Character, World


def read(text):
    cast = [Character("me", "Sam"), Character("a", "Lord Edmund"), Character("b", "Bianca")]
    world = World(characters={c.id: c for c in cast}, stage=["me", "a"])
    return read_intent(text, "me", world)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Who art thou?", "ask-name"),
        ("what do you want", "ask-want"),
        ("I LOVE THEE!", "wooing"),
        ("I love thee not.", "hatred"),
        ("Will you marry me?", "propose"),
        ("I’ll kill you for this", "threat"),
        ("Thou hast stolen my horse.", "accusation"),
        ("Thou art a boiled and bloated toad", "insult"),
        ("Nay, I will not.", "no"),
        ("Aye, so be it.", "yes"),
        ("Good morrow. What shall we do?", "ask-advice"),
        ("How fares thy mother?", "ask-kin"),
        ("How do you know that?", "ask-source"),
        ("Please don't leave me.", "stay"),
        ("How can I help?", "promise"),
        ("Turnips.", "unclear"),
        ("", "unclear"),
    ],
)
def test_intent(text, intent):
    assert read(text).name == intent


def test_a_name_called_is_the_hearer_and_a_name_mentioned_is_the_subject():
    intent = read("Edmund, what think you of Bianca?")
    assert (intent.to, intent.about) == ("a", "b")


def test_abuse_of_a_third_person_is_no_insult_to_the_hearer():
    assert read("Bianca is a traitor.").name == "slander"
