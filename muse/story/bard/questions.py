"""Cues for the acts' questions, and for how scenes open and end."""

from dataclasses import replace

from muse.engine.bard.board import HERO, LAST_ACT, PROTAGONIST, VILLAIN, Board, Role
from muse.story.bard.actions import recall, twist
from muse.story.bard.casting import question_text
from muse.story.bard.prompter import Prompter, preceded, then
from muse.story.cue import Cue, Draft
from muse.story.playbook import shelf
from muse.story.stock import draft
from muse.wording import listed

_WRITTEN_AS = {"station": "place", "lessons": "lesson", "abettor": "aided"}
_ENDS = {
    "clubs": "hopeful",
    "hearts": "calmer",
    "diamonds": "thoughtful and sad",
    "spades": "angry",
}


def opening(prompter: Prompter) -> Cue | None:
    """The act's turn of the plot, shown or reported; in a later scene, the protagonist's mood."""
    story, part = prompter.story, prompter.detail("part")
    if part == 4:
        passage = prompter.passage(story.lesser_passages.get(prompter.speaker, ""))
        return prompter.say([passage]) if passage and passage.id not in story.world.used else None
    if part == 1:
        role = story.board.onstage[0] if story.board.onstage else None
        is_due = story.world.act < LAST_ACT or prompter.detail("climax")
        found = (
            prompter.own("opening") if is_due and story.world.act not in story.acts_opened else []
        )
        found = found or prompter.common("mood", humour=humour_of(story.board))
        if not role:
            return None
        return _introducing(prompter, prompter.say(found[:1], "", role, {"A": role}, opens=True))
    if story.exchange and (passage := prompter.passage(story.exchange.passage)):
        to = PROTAGONIST if part == 2 else story.exchange.cast["A"]
        turns = [(passage, turn) for turn in passage.turns[part - 1 : part]]
        solo = not story.exchange.as_written
        cast = story.exchange.cast
        cue = prompter.speak(turns, "", to, cast, solo=solo, opens=part == 2) if turns else None
        return _with_want(prompter, cue) if cue and part == 3 else cue
    if part == 3:
        return None
    if story.world.act not in story.acts_opened and (news := prompter.own("news")):
        return _introducing(prompter, prompter.say(news))
    return twist(prompter) or (None if prompter.is_person else recall(prompter))


def answer(prompter: Prompter) -> Cue | None:
    story, question, text = prompter.story, prompter.detail("question"), prompter.detail("text")
    convey = f"answer this: {text}"
    if question in ("dealings", "stands"):
        cue = _roll_call(prompter, convey, question)
    elif prompter.detail("posed_by"):
        cue = _posed(prompter, convey, text)
    else:
        named = _named(prompter, question)
        written = _WRITTEN_AS.get(question, question)
        found = prompter.own("answer", written) or prompter.common("answer", written)
        cue = prompter.say(found, convey, None, {"X": named or ""}, names=named)
    before = "Afterwards, to the audience." if question == "faced" else cue.before
    cue = replace(cue, before=before, notes={**cue.notes, "answers": question})
    ends_the_act = prompter.detail("occasion") == "settle" and len(story.board.questions) == 1
    if ends_the_act and story.world.act < LAST_ACT and not prompter.is_person:
        return then(cue, _closing(prompter, story.closing_suit))
    return cue


def ending(prompter: Prompter) -> Cue | None:
    board = prompter.story.board
    # The act's open questions are still to be settled, and the couplet is kept for their end.
    if board.scene == board.scenes_per_act and board.questions and not prompter.is_person:
        return None
    cue = _closing(prompter, prompter.detail("suit"))
    return cue if cue.agent == "chorus" else replace(cue, before="To the audience.")


def sibling_fact(prompter: Prompter) -> Cue | None:
    name = prompter.story.world.characters[PROTAGONIST].name
    return prompter.say(prompter.common("fact"), f"tell something about {name}", answers="fact")


def humour_of(board: Board) -> str:
    if not board.humour_state:
        return "even"
    if abs(board.sanguine) >= abs(board.phlegmatic):
        return "sanguine" if board.sanguine > 0 else "melancholic"
    return "phlegmatic" if board.phlegmatic > 0 else "choleric"


def _introducing(prompter: Prompter, cue: Cue) -> Cue:
    """The play's first speech joins the protagonist's name to the trade that the plot goes by."""
    story = prompter.story
    if story.acts_opened or not story.main or prompter.is_person:
        return cue
    by_other = prompter.speaker != PROTAGONIST
    found = [p for p in prompter.common("naming") if bool(p.get("of")) == by_other]
    words = {"trade": story.world.characters[PROTAGONIST].epithet}
    return preceded(cue, prompter.say(found, words=words))


def _with_want(prompter: Prompter, cue: Cue) -> Cue:
    """The protagonist's first exchange ends with what they want."""
    wants = prompter.own("want") if prompter.story.world.act <= 2 else []
    turns = [(want, turn) for want in wants for turn in want.turns if turn.speaker == "H"]
    if not turns:
        return cue
    want = prompter.speak(turns, "", None, cue.notes["cast"], solo=True)
    return then(cue, preceded(want, prompter.say(prompter.common("wanting"))))


def _closing(prompter: Prompter, suit: str) -> Cue:
    name = prompter.story.world.characters[PROTAGONIST].name
    convey = f"tell how the scene ends, leaving {name} {_ENDS[suit]}"
    found = [p for p in prompter.common("ending", suit=suit) if p.get("form") != "prose"]
    return prompter.say(found, convey)


def _named(prompter: Prompter, question: str) -> str | None:
    """The role that the table's piles and open reveals point to."""
    roles = [role for role in prompter.story.board.in_play() if role.id != prompter.speaker]
    if question not in ("closest", "abettor") or not roles:
        return None

    def nearness(role: Role) -> tuple[int, int]:
        return {HERO: 1, VILLAIN: -1}.get(role.side, 0), role.piles.get(PROTAGONIST, 0)

    return (max if question == "closest" else min)(roles, key=nearness).id


def _posed(prompter: Prompter, convey: str, text: str) -> Cue:
    """The written answer to a written question; to any other, or a second time, a shrewd guess."""
    asker = prompter.detail("posed_by")
    guess = prompter.say(
        prompter.common("answer", "posed"), convey, None, {"X": asker}, {"words": text}
    )
    for passage in shelf.stock("question", "bard"):
        if question_text(prompter.story, passage) == text:
            cast = {"B": prompter.speaker, "A": asker}
            cue = prompter.speak([(passage, passage.turns[-1])], convey, None, cast, solo=True)
            return replace(cue, drafts=cue.drafts + guess.drafts)
    return replace(guess, convey=convey)


def _roll_call(prompter: Prompter, convey: str, question: str) -> Cue:
    """Every role in a phrase, in prose: who they are, or where they stood at the last."""
    story = prompter.story
    roll = _dealings(prompter) if question == "dealings" else _stands(prompter)
    spoken = Draft(("{roll}",), "prose", words={"roll": roll})
    cue = prompter.cue(f"{convey} ({roll})", (spoken,), None)
    if question == "dealings" or prompter.is_person:
        return cue
    if last_word := recall(prompter, at_last=True):
        cue = then(cue, last_word)
    gossip = prompter.own("gossip", thread=story.subplot) if story.subplot else []
    if gossip and len(gossip) < 3:
        told = draft(gossip[-1], gossip[-1].turns[0], prompter.figures({}), solo=True)
        tail = prompter.cue("tell how the clowns' affair ended", (told,), None)
        cue = then(cue, replace(tail, notes={"passage": gossip[-1].id}))
    return cue


def _dealings(prompter: Prompter) -> str:
    roles = sorted(prompter.story.board.roles.values(), key=lambda r: r.id == prompter.speaker)
    protagonist = prompter.story.board.others[PROTAGONIST]
    phrases = [
        f"{'and I am' if role.id == prompter.speaker else f'{role.name} is'} {role.description}"
        for role in (protagonist, *roles)
        if role.description
    ]
    return f"You should know who is who: {'; '.join(phrases)}."


def _stands(prompter: Prompter) -> str:
    board = prompter.story.board
    protagonist = board.others[PROTAGONIST]
    pronoun = "her" if protagonist.sex == "f" else "him"
    sentences: list[str] = []
    for side, deed in ((HERO, "stood by"), (VILLAIN, "worked against")):
        roles = sorted(board.roles.values(), key=lambda role: role.id == prompter.speaker)
        names = ["I" if r.id == prompter.speaker else r.name for r in roles if r.side == side]
        if names:
            sentences.append(f"{listed(names)} {deed} {pronoun if sentences else protagonist.name}")
    sides = ", and that ".join(sentences)
    return f"Whatever went before, let it be set down that at the last {sides}."
