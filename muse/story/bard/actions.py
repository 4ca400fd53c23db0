"""Cues for what the roles do on their turns: actions, banter, and the answers to them."""

from dataclasses import replace

from muse.engine.bard.board import HERO, PROTAGONIST
from muse.story.bard.casting import kind_of, question_text
from muse.story.bard.prompter import Prompter
from muse.story.cue import Cue
from muse.story.playbook.shapes import Passage
from muse.story.replies import reply_cue
from muse.story.stock import Stock

_AIMS = {
    "hearten": "warm",
    "helpful_trait": "help",
    "harmful_trait": "harm",
    **{effect: effect for effect in ("soothe", "injure", "remove", "discern", "expose")},
}
_PURPOSES = {
    "warm": "win {B}'s goodwill",
    "cool": "pick a quarrel with {B}",
    "commend": "speak well of {X} to {B}",
    "malign": "speak ill of {X} to {B}",
    "soothe": "make peace with {B}",
    "help": "leave {B} the better for it ({text})",
    "harm": "leave {B} the worse for it ({text})",
    "injure": "strike at {B}",
    "remove": "send {B} away for good",
    "discern": "draw out {B}'s secret",
    "expose": "unmask {B} before everyone",
}
_MEANS = {
    "clubs": "with hope and fellowship",
    "hearts": "with feeling",
    "diamonds": "by reason",
    "spades": "by some bold deed",
}
_SMALL = ("relationship", "helpful_trait", "harmful_trait", "soothe")
_KINDLY = ("warm", "commend", "soothe", "help")
_KIND_WORDS = ("unclear", "comfort", "praise", "promise", "gift", "apology", "forgiveness")
_HARD_WORDS = ("unclear", "insult", "threat", "curse", "hatred", "slander", "resolve")
SMALL_ACTIONS_SPOKEN = 1
"""In a scene, between AIs, besides those that the main plot has its own words for."""
_GOSSIP_ACTS = (1, 3, 4)
"""The act from which each instalment of the subplot may be told."""


def action(prompter: Prompter) -> Cue | None:
    effect, target = prompter.detail("effect"), prompter.detail("target")
    if effect == "pose":
        return _pose(prompter)
    if not target:  # An answer to a question has a speech of its own.
        return None if prompter.is_person else _entrance(prompter)
    aim = _aim(prompter)
    # Only some of the cards' small shifts of esteem are spoken, or they would drown the plot.
    is_small = effect in _SMALL and not prompter.is_person and target not in prompter.people
    if is_small and _is_out_of_character(prompter, aim, target):
        return _entrance(prompter)
    has_own_words = aim == "warm" and target == PROTAGONIST and prompter.own("action")
    if (
        is_small
        and not has_own_words
        and (cue := _digression(prompter, target, friendly=aim in ("warm", "commend")))
    ):
        return cue
    cast = {"X": _third_party(prompter) or ""}
    found = _passages(prompter, aim, target)
    if aim in ("help", "harm"):
        found = [passage for passage in found if passage.get("trait") == prompter.detail("text")]
    is_small = is_small and not has_own_words
    if is_small and _has_said_enough(prompter):
        return None
    purpose = _purpose(prompter, aim)
    stance = [_third_party(prompter) or target, aim in _KINDLY]
    cue = prompter.say(found, purpose, target, cast, opens=True, small=is_small, stance=stance)
    # A person may say anything, so the script must show what the card was played for.
    return replace(cue, before=f"Seeking to {purpose}.") if prompter.is_person else cue


def response(prompter: Prompter) -> Cue | None:
    exchange, actor = prompter.story.exchange, prompter.detail("actor")
    if not exchange or not prompter.detail("target"):
        return None
    story = prompter.story
    in_keeping = _KIND_WORDS if _aim(prompter) in _KINDLY else _HARD_WORDS
    # Words that are plainly about something else are answered as they stand.
    if story.remark and story.remark.intent not in in_keeping and not prompter.is_person:
        return reply(prompter)
    outcome = "won" if prompter.detail("success") and not prompter.detail("escaped") else "lost"
    name = prompter.story.world.characters[actor].name
    convey = f"give way to {name}" if outcome == "won" else f"rebuff {name}"
    if written := _second_turn(prompter, convey, outcome):
        return written
    found = prompter.common("response", aim=_aim(prompter), outcome=outcome)
    found += prompter.common("response", aim="warm", outcome=outcome)
    cast = {"A": actor, "B": prompter.speaker, "X": _third_party(prompter) or ""}
    cue = prompter.say(found, convey, actor, cast)
    return replace(cue, convey=f"{convey}, answering what was just said")


def banter(prompter: Prompter) -> Cue | None:
    target = prompter.detail("target")
    if prompter.is_person:
        return prompter.say(
            (), "say what you please, or ask what you would know", target, opens=True
        )
    if cue := _digression(prompter, target, friendly=True):
        return cue
    if target not in prompter.people and _is_out_of_character(prompter, "warm", target):
        return None
    if target == PROTAGONIST and (own := prompter.own("action")):
        return prompter.say(own, "", target, opens=True)
    if _has_said_enough(prompter) and target not in prompter.people:
        return None
    found = prompter.common("action", aim="warm", to=kind_of(target))
    return prompter.say(found, "", target, opens=True, small=True)


def reply(prompter: Prompter) -> Cue | None:
    story = prompter.story
    if story.remark and not prompter.is_person:
        common = Stock(prompter.stock.seed, prompter.stock.classroom)
        return reply_cue(story.world, common, story.threads, story.remark, prompter.speaker)
    if not story.exchange:
        return None
    convey = "answer as you please"
    return _second_turn(prompter, convey, "won") or prompter.say(
        (), convey, prompter.detail("actor")
    )


def recall(prompter: Prompter, *, at_last: bool = False) -> Cue | None:
    """Bring back the oldest thing that a person made up in an earlier scene."""
    story = prompter.story
    for position, invention in enumerate(story.inventions):
        if (at_last or invention.scene < story.scenes) and invention.character != prompter.speaker:
            found = prompter.common("recall", of=invention.kind)
            cast, words = {"X": invention.character}, {"words": invention.words}
            if found:
                cue = prompter.say(found, "", None, cast, words, recalls=position)
                return replace(cue, convey=f"remind everyone of this: {invention.words}")
    return None


def twist(prompter: Prompter) -> Cue | None:
    """Tell what has come of this act's muttering, once."""
    passage, told = prompter.passage(prompter.story.twist), f"{prompter.story.twist} told"
    if not passage or told in prompter.story.world.used:
        return None
    cue = prompter.speak(
        [(passage, passage.turns[-1])], "", None, {"A": prompter.speaker}, solo=True
    )
    return replace(cue, notes={"also": [told]})


def _is_out_of_character(prompter: Prompter, aim: str, target: str) -> bool:
    """Whether words for this move would belie the role's open side, or its last words."""
    about, is_kind = _third_party(prompter) or target, aim in _KINDLY
    side = prompter.story.board.roles[prompter.speaker].side
    if side and about == PROTAGONIST:
        return is_kind != (side == HERO)
    return prompter.story.stances.get(f"{prompter.speaker} {about}", is_kind) != is_kind


def _has_said_enough(prompter: Prompter) -> bool:
    voiced = prompter.story.voiced
    return prompter.speaker in voiced or len(voiced) >= SMALL_ACTIONS_SPOKEN


def _entrance(prompter: Prompter) -> Cue | None:
    persona = prompter.story.personas.get(prompter.speaker)
    found = prompter.own("entrance", thread=persona) if persona else []
    return prompter.say(found) if found else None


def _digression(prompter: Prompter, target: str, *, friendly: bool) -> Cue | None:
    """What a role has of its own to say: who it is, a person's invention, gossip, an anecdote."""
    story, persona = prompter.story, prompter.story.personas.get(prompter.speaker)
    if cue := _entrance(prompter):
        return cue
    if story.digressions >= 2:
        return None
    if cue := recall(prompter):
        return replace(cue, notes={**cue.notes, "digression": True})
    if target == PROTAGONIST or not friendly or story.digressions:
        return None
    gossip = prompter.own("gossip", thread=story.subplot) if story.subplot else []
    found = gossip[:1] if gossip and story.world.act >= _GOSSIP_ACTS[-len(gossip)] else []
    found += prompter.own("anecdote", thread=persona)[:1] if persona else []
    return prompter.say(found[:1], "", target, opens=True, digression=True) if found else None


def _second_turn(prompter: Prompter, convey: str, outcome: str) -> Cue | None:
    exchange = prompter.story.exchange
    if not exchange or not (passage := prompter.passage(exchange.passage)):
        return None
    other = "lost" if outcome == "won" else "won"
    turns = [(passage, turn) for turn in passage.turns[1:] if other not in turn.flags]
    actor = prompter.detail("actor")
    return prompter.speak(turns[:1], convey, actor, exchange.cast, solo=not exchange.as_written)


def _pose(prompter: Prompter) -> Cue:
    text = prompter.detail("text")
    found = [p for p in prompter.common("question") if question_text(prompter.story, p) == text]
    return prompter.say(found, f"wonder aloud: {text}")


def _passages(prompter: Prompter, aim: str, target: str) -> list[Passage]:
    """Passages for an aim: the plot's own first, then those in the card's humour, then any."""
    suit = prompter.detail("suit")
    own = prompter.own("action") if aim == "warm" and target == PROTAGONIST else []
    own.sort(key=lambda passage: not passage.suits(suit=suit))
    if prompter.detail("effect") == "hearten":
        own = [passage for passage in own if passage.suits(suit=suit)]
    common = prompter.common("action", aim=aim, to=kind_of(target))
    if aim == "soothe":
        return common or _passages(prompter, "warm", target)
    return own + sorted(common, key=lambda passage: not passage.suits(suit=suit))


def _aim(prompter: Prompter) -> str:
    if (effect := prompter.detail("effect")) != "relationship":
        return _AIMS[effect]
    pile = prompter.detail("pile")
    rises = pile["now"] > pile["was"]
    if _third_party(prompter):
        return "commend" if rises else "malign"
    return "warm" if rises else "cool"


def _third_party(prompter: Prompter) -> str | None:
    pile = prompter.detail("pile") or {}
    pair = (prompter.detail("actor"), prompter.detail("target"))
    return next((who for who in (pile.get("toward"), pile.get("holder")) if who not in pair), None)


def _purpose(prompter: Prompter, aim: str) -> str:
    names = prompter.story.world.characters
    third = _third_party(prompter)
    purpose = _PURPOSES[aim].format(
        B=names[prompter.detail("target")].name,
        X=names[third].name if third else "",
        text=prompter.detail("text"),
    )
    return purpose if aim in ("help", "harm") else f"{purpose}, {_MEANS[prompter.detail('suit')]}"
