"""A table at which a test can put any moment of Play Extempore on stage."""

import pytest

from muse.engine.extempore import RULES, Setup, new_state
from muse.engine.kernel import Finding, Game, IllegalAnswerError, Speech

PLAIN = {
    "rank": "gentleman",
    "virtue": "practical",
    "learning": "literate",
    "wit": "average",
    "wealth": "comfortable",
    "appearance": "plain",
    "humour": "none",
}
NAMES = ("Florio", "Maltese", "Dorcas", "Hector")
EVERYONE = ["c1", "c2", "c3", "c4"]


def cast(*changes):
    """Four characters with no modifiers, but for these changes to the first of them."""
    changes = [*changes, *[{}] * 4]
    return [PLAIN | {"name": name} | change for name, change in zip(NAMES, changes, strict=False)]


class Table(Game):
    def __init__(self, seed=1, **setup):
        super().__init__(RULES, new_state(Setup(**setup)), seed)

    def play(self, *answers):
        for answer in answers:
            self.answer(answer)
            RULES.check_invariants(self.state)
        return self

    def until(self, kind, **about):
        """Take the first option of every decision, up to one of this kind or the end."""
        while (asked := self.decision) and not (
            asked.kind == kind and all(asked.detail(key) == about[key] for key in about)
        ):
            self.play(asked.options[0])
        return self

    def finish(self):
        return self.until("nothing")

    def told(self, kind):
        return [event.data for event in self.events if event.kind == kind]

    def refuses(self, answer, why):
        before = repr(self.state), len(self.events), len(self.outcomes), self.turn
        with pytest.raises(IllegalAnswerError, match=why):
            self.answer(answer)
        assert (repr(self.state), len(self.events), len(self.outcomes), self.turn) == before

    def says(self, who, *lines, found=(), **speech):
        findings = tuple(Finding(kind, key, key, f"a {kind}") for kind, key in found)
        return self.play(f"floor:{who}", Speech(lines, findings=findings, **speech))

    def challenge(self, fight, who="c1", whom="c2"):
        return self.says(who, "Have at you!", move=fight, to=whom)


def on_stage(*changes, location="street", **setup):
    """The first scene, with all four on stage and their monologues kept for the fourth act."""
    plot = {"1.1": {"location": location, "entrances": [EVERYONE]}, "4.1": {"monologues": EVERYONE}}
    setup = {"genre": "tragedy", "cast": cast(*changes), "plot": plot} | setup
    return Table(**setup).until("direct").play("enter")
