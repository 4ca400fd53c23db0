import pytest

from muse.verse import concordance, find_quotations
from muse.verse.tables import rows


@pytest.mark.parametrize(
    ("text", "citation"),
    [
        ("to be or not to be", "Shakespeare, Hamlet 3.1 (Hamlet)"),
        ("Shall I compare thee to a summer’s day?", "Shakespeare, Sonnet 18"),
        ("Full fathom five thy father lies", "Shakespeare, The Tempest 1.2 (Ariel)"),
        ("O for a Muse of fire, that would ascend", "Shakespeare, Henry V, prologue (Chorus)"),
        (
            "Some rise by sin, and some by virtue fall",
            "Shakespeare, Measure for Measure 2.1 (Escalus)",
        ),
        ("From the besieged Ardea all in post", "Shakespeare, The Rape of Lucrece"),
        ("Love comforteth like sunshine after rain", "Shakespeare, Venus and Adonis"),
        ("The world was all before them, where to choose", "Milton, Paradise Lost 12"),
        ("Eyeless in Gaza at the mill with slaves", "Milton, Samson Agonistes"),
        ("They also serve who only stand and wait", "Milton, Poems of 1673"),
        ("the face that launch'd a thousand ships", "Marlowe, Doctor Faustus 5.1 (Faustus)"),
        ("Drink to me only with thine eyes", "Jonson, To Celia"),
        ("O eyes, no eyes, but fountains fraught", "Kyd, The Spanish Tragedy 3.2 (Hieronimo)"),
        ("Cover her face; mine eyes dazzle", "Webster, The Duchess of Malfi 4.2 (Ferdinand)"),
        ("Death be not proud", "Donne, Holy Sonnets"),
        ("A Gentle Knight was pricking on the plaine", "Spenser, The Faerie Queene 1.1"),
    ],
)
def test_a_quotation_is_cited(text, citation):
    assert [found.citation for found in find_quotations(text)] == [citation]


def test_a_line_is_found_inside_a_speech():
    (found,) = find_quotations("Well, Tom, uneasy lies the head that wears a crown, so sleep.")
    assert found.words == "uneasy lies the head that wears a crown"


@pytest.mark.parametrize(
    "typed",
    [
        "THE QUALITY OF MERCY IS NOT STRAINED",
        "The quality of pity is not strained",
        "The quality of mercy is not ever strain’d",
        "the quality of mercy",
    ],
)
def test_a_misremembered_line_keeps_its_key(typed):
    (exact,) = find_quotations("The quality of mercy is not strain'd")
    assert [found.key for found in find_quotations(typed)] == [exact.key]


def test_two_quotations_have_two_keys():
    found = find_quotations("All the world's a stage, I say, and the rest is silence.")
    assert len({quotation.key for quotation in found}) == 2


@pytest.mark.parametrize(
    "text",
    [
        "Ay, my good lord.",
        "I thank you, sir, with all my heart.",
        "What is the matter, my lord?",
        "I do not know what you mean by that.",
        "the the the the the the the the",
        "",
    ],
)
def test_a_commonplace_is_no_quotation(text):
    assert find_quotations(text) == ()


def test_every_tag_stands_in_the_concordance():
    for (tag,) in rows("tags.txt"):
        assert len(find_quotations(tag)) == 1, tag
        words = b"".join(map(concordance.code, concordance.plain_words(tag)))
        assert concordance.concordance().find(words) >= 0, tag


def test_the_index_is_small_and_holds_no_text():
    data = concordance.PATH.read_bytes()
    assert len(data) < 6_000_000
    assert b"question" not in data


def test_a_packed_index_reads_back():
    poems = [(["A", "One", "", "", ""], ["red fox runs far"]), (list("BCDEF"), ["a red fox runs"])]
    index = concordance.Concordance(concordance.pack(poems))
    assert index.places(b"".join(map(concordance.code, ["red", "fox", "runs"]))) == [0, 5]
    assert (index.citation(5), index.line(5)) == (list("BCDEF"), range(4, 8))
