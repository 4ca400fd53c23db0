"""Cues for the Bard himself, from his first cup to the morning after."""

from dataclasses import replace

from muse.story.bard.prompter import Prompter, then
from muse.story.cue import Cue


def lucid(prompter: Prompter) -> Cue | None:
    cue = prompter.say(prompter.common("lucid"), "greet the players and call for wine")
    return replace(cue, temper="lucid and gallant")


def bawdy(prompter: Prompter) -> Cue | None:
    words = {"place": prompter.detail("place").removeprefix("historical ")}
    cue = prompter.say(prompter.common("bawdy"), "boast of your next play", words=words)
    hint = prompter.say(prompter.own("hint"))
    return replace(then(cue, hint) if cue.drafts else hint, temper="bawdy, a bottle down")


def asleep(prompter: Prompter) -> Cue | None:
    cue = prompter.say(prompter.common("asleep"), "fall asleep in the middle of a thought")
    return replace(cue, temper="asleep, or very nearly")


def mutter(prompter: Prompter) -> Cue | None:
    found = prompter.common("mutter", twist=prompter.detail("twist"))
    cue = prompter.say(found[:1], "mutter a twist for the play")
    return replace(cue, temper="asleep, and muttering", before="In his sleep.")


def morning(prompter: Prompter) -> Cue | None:
    remembers = prompter.detail("remembers")
    found = prompter.common(
        "morning", remembers="yes" if remembers else "no", outcome=prompter.detail("outcome")
    )
    cue = replace(prompter.say(found, "wake with a sore head"), temper="hung over")
    heading = f"He writes at the head of a page: {prompter.detail('title')}."
    return replace(cue, before=heading) if remembers else cue
