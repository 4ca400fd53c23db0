"""Cues for reveals, partings, the climax and what follows it."""

from dataclasses import replace

from muse.engine.bard.board import HERO, PROTAGONIST, VILLAIN
from muse.story.bard.prompter import Prompter
from muse.story.cue import Cue
from muse.story.stock import Stock

_BELIES = {"closest": VILLAIN, "abettor": HERO}
_VERDICTS = {
    "raise": "lift {H} up",
    "ruin": "break {H}'s spirit",
    "eliminate": "strike {X} down",
    "kill": "kill {H}",
    "spare": "let {H} live",
    "clear": "clear {H}'s way",
}


def reveal(prompter: Prompter) -> Cue | None:
    story, side = prompter.story, prompter.detail("side")
    belied = [
        question
        for question, role in story.named.items()
        if role == prompter.speaker and _BELIES[question] == side
    ]
    twists = [p for q in belied for p in prompter.common("reveal", named=q) if p.get("named")]
    by_archetype = prompter.common("reveal", ending=prompter.detail("ending"), side=side)
    found = (
        twists + prompter.own("reveal", side=side) + [p for p in by_archetype if not p.get("named")]
    )
    aim = "stand by" if side == HERO else "ruin"
    return prompter.say(
        found, f"show your true colours: you mean to {aim} {_protagonist(prompter)}"
    )


def dying(prompter: Prompter) -> Cue | None:
    world = prompter.story.world
    character = world.characters[prompter.speaker]
    common = Stock(prompter.stock.seed, prompter.stock.classroom)
    found = common.fresh(world, "dying", prose=character.is_clown)
    return prompter.say(found, "speak your last words, for you are dying")


def parting(prompter: Prompter) -> Cue | None:
    passage = prompter.passage(prompter.story.lesser_passages.get(prompter.speaker, ""))
    turns = [(passage, passage.turns[-1])] if passage else []
    return prompter.speak(
        turns, "take your leave for good", None, {"A": prompter.speaker}, solo=True
    )


def ordeal(prompter: Prompter) -> Cue | None:
    return prompter.say(prompter.own("ordeal") or prompter.common("ordeal"), "face your ordeal")


def attempt(prompter: Prompter) -> Cue | None:
    name = _protagonist(prompter)
    stance = prompter.detail("stance") if prompter.detail("made") else None
    if not stance and not prompter.is_person and prompter.detail("stance"):
        return None  # To hold back a card is no change of heart, and words would make it one.
    own = prompter.own(stance) if stance else []
    found = own + prompter.common("attempt", stance=stance or "none")
    purposes = {"assist": f"help {name} through the ordeal", "hinder": f"make {name} fail"}
    cue = prompter.say(found, purposes.get(stance or "", "stand aside"), PROTAGONIST)
    failed = stance and not prompter.detail("success")
    return replace(cue, after=f"It is lost on {name}.") if failed else cue


def verdict(prompter: Prompter) -> Cue | None:
    choice, target = prompter.detail("choice"), prompter.detail("target")
    victim = prompter.story.world.characters[target].name if target else ""
    convey = _VERDICTS[choice].format(H=_protagonist(prompter), X=victim)
    found = prompter.common("verdict", choice=choice, suit=prompter.detail("suit"))
    to = target if choice == "eliminate" else PROTAGONIST
    cue = prompter.say(found, convey, to, {"X": target or ""})
    blow = f"Strikes {victim or _protagonist(prompter)} down." * (choice in ("eliminate", "kill"))
    return replace(cue, after=cue.after or blow)


def denouement(prompter: Prompter) -> Cue | None:
    outcome = prompter.detail("outcome")
    if prompter.detail("part") == 1:
        return prompter.say(
            prompter.common("last", outcome=outcome), f"have your last word in this {outcome}"
        )
    is_dead = not prompter.story.world.characters[PROTAGONIST].alive
    own = [] if is_dead else prompter.own("denouement", outcome)
    found = own + prompter.common("denouement", outcome="killed" if is_dead else outcome)
    return prompter.say(found, f"tell what follows from this {outcome}", ends=True)


def _protagonist(prompter: Prompter) -> str:
    return prompter.story.world.characters[PROTAGONIST].name
