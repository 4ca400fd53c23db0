"""What a successful action may do (rules 5 and 7.7): whom it may aim at, and what then happens."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from muse.engine.bard.board import LAST_ACT, PROTAGONIST, Board, Role
from muse.engine.bard.exits import SPANS, put_out
from muse.engine.bard.hooks import Business, revealed
from muse.engine.bard.piles import TALLEST, bounded, changeable
from muse.engine.bard.reveal import reveal
from muse.engine.bard.table import Table
from muse.engine.kernel import Steps

MOST_POSED = 5


@dataclass(slots=True)
class Action:
    """What an actor declares."""

    actor: str
    effect: str
    target: str | None = None
    question: str | None = None
    text: str | None = None
    """The trait, or the question posed or answered."""
    pile: dict[str, Any] | None = None
    """The change intended: holder, toward, was, now."""
    severity: int = 0
    victim: str | None = None
    """Whom an injury falls on in the end."""
    card: str = ""
    suit: str = ""
    distinction: str | None = None
    duel: bool = False

    def particulars(self) -> dict[str, Any]:
        return {
            "actor": self.actor,
            "effect": self.effect,
            "harmful": EFFECTS[self.effect].harmful,
            "target": self.target,
            "question": self.question,
            "text": self.text,
            "pile": self.pile,
            "severity": self.severity,
            "card": self.card,
            "suit": self.suit,
            "distinction": self.distinction,
            "duel": self.duel,
        }


@dataclass(frozen=True, slots=True)
class Effect:
    aims: Callable[[Board, Role, list[str]], list[str]]
    """Given who else is on stage, the characters or questions at which it may be aimed."""
    apply: Callable[[Table, Action], Business]
    suit: str = ""
    """The suit whose special effect this is."""
    harmful: bool = False
    on_question: bool = False


def _anyone(board: Board, actor: Role, company: list[str]) -> list[str]:
    return company


def _next_question(board: Board, actor: Role, company: list[str]) -> list[str]:
    standing = sum([1 for question in board.questions.values() if question.posed_by])
    return [f"q{board.posed + 1}"] if standing < MOST_POSED else []


def _fresh_questions(board: Board, actor: Role, company: list[str]) -> list[str]:
    # The last act's own questions wait for the climax (rule 8.3).
    early = board.act < LAST_ACT
    return [key for key, one in board.questions.items() if one.fresh and (early or one.posed_by)]


def _older_questions(board: Board, actor: Role, company: list[str]) -> list[str]:
    return [key for key, question in board.questions.items() if not question.fresh]


def _pile_holders(board: Board, actor: Role, company: list[str]) -> list[str]:
    if len(board.onstage) > 1:
        return company
    return [who for who in company if changeable(board, actor.id, who)]


def _lesser_roles(board: Board, actor: Role, company: list[str]) -> list[str]:
    return [who for who in board.present if who != PROTAGONIST]


def _admirers(board: Board, actor: Role, company: list[str]) -> list[str]:
    return [who for who in company if 0 < board.pile(who, actor.id) < TALLEST]


def _detractors(board: Board, actor: Role, company: list[str]) -> list[str]:
    return [
        who
        for who in company
        if (coins := board.pile(who, actor.id)) < 0
        and bounded(board, who, actor.id, coins + 1) > coins
    ]


def _intimates(board: Board, actor: Role, company: list[str]) -> list[str]:
    return [
        who
        for who in board.onstage
        if board.roles[who].piles.get(actor.id) == TALLEST
        and not board.roles[who].ending
        and who not in actor.discerned
    ]


def _enemies(board: Board, actor: Role, company: list[str]) -> list[str]:
    return [who for who in company if actor.piles.get(who, 0) < 0]


def _found_out(board: Board, actor: Role, company: list[str]) -> list[str]:
    return [who for who in actor.discerned if who in company and not board.roles[who].ending]


def _pose(table: Table, action: Action) -> Business:
    table.happen("posed", question=action.question, text=action.text, by=action.actor)
    return ()


def _answer(table: Table, action: Action) -> Steps[None]:
    assert action.question
    posed_by = table.board.questions[action.question].posed_by
    yield from answer_question(table, action.actor, action.question, "answer", suit=action.suit)
    if posed_by != action.actor:
        table.pay(table.board.roles[action.actor], 1, "answer")


def answer_question(table: Table, seat: str, key: str, occasion: str, **about: Any) -> Steps[None]:
    question = table.board.questions[key]
    posed_by = question.posed_by or None
    yield from table.narrate(
        seat, occasion, question=key, text=question.text, posed_by=posed_by, **about
    )
    table.happen("answered", question=key, text=question.text, by=seat)


def _give_trait(table: Table, action: Action) -> Business:
    assert action.target and action.text
    helpful = not EFFECTS[action.effect].harmful
    table.give_trait(action.target, action.text, action.actor, helpful=helpful)
    return ()


def _change_pile(table: Table, action: Action) -> Business:
    assert action.pile
    holder, toward, was, now = (action.pile[key] for key in ("holder", "toward", "was", "now"))
    coins = table.board.pile(holder, toward)
    if coins != was:
        # The Defender's reveal has turned it meanwhile; it still moves a coin the way intended.
        now = coins + (1 if now > was else -1)
    table.set_pile(holder, toward, now, action.effect)
    return ()


def _remove(table: Table, action: Action) -> Business:
    assert action.target
    return put_out(table, action.target, "play", "removed", action.actor)


def _discern(table: Table, action: Action) -> Business:
    assert action.target
    table.happen("discerned", role=action.target, by=action.actor)
    ending = table.state.endings[action.target]
    table.log.whisper(action.actor, "secret", seat=action.actor, role=action.target, ending=ending)
    return ()


def _injure(table: Table, action: Action) -> Steps[None]:
    assert action.target and action.victim
    if table.board.pile(action.actor, action.target) < 0:
        table.set_pile(action.actor, action.target, 0, "injure")
    span = SPANS[action.severity - 1]
    if action.victim == PROTAGONIST:
        span = "scene"
        wound = f"wounded by {table.board.roles[action.actor].name}"
        table.give_trait(PROTAGONIST, wound, action.actor, helpful=False)
    yield from put_out(table, action.victim, span, "injury", action.actor)


def _expose(table: Table, action: Action) -> Steps[None]:
    assert action.target
    role = table.board.roles[action.target]
    yield from table.speak(action.actor, action.actor, "exposure", target=role.id)
    yield from reveal(table, role, "exposed", action.actor)


EFFECTS = {
    "answer": Effect(_fresh_questions, _answer, on_question=True),
    "pose": Effect(_next_question, _pose, on_question=True),
    "relationship": Effect(_pile_holders, _change_pile),
    "helpful_trait": Effect(_anyone, _give_trait),
    "harmful_trait": Effect(_anyone, _give_trait, harmful=True),
    "remove": Effect(_lesser_roles, _remove, harmful=True),
    "expose": Effect(_found_out, _expose, harmful=True),
    "hearten": Effect(_admirers, _change_pile, "clubs"),
    "soothe": Effect(_detractors, _change_pile, "hearts"),
    "discern": Effect(_intimates, _discern, "diamonds"),
    "recall": Effect(_older_questions, _answer, "diamonds", on_question=True),
    "injure": Effect(_enemies, _injure, "spades", harmful=True),
}


def open_effects(board: Board, actor: Role, suits: set[str]) -> dict[str, list[str]]:
    """The effects open to a role that can play these suits, each with its possible aims."""
    company, barred = board.company(actor.id), revealed(actor).barred_effect
    return {
        key: aims
        for key, effect in EFFECTS.items()
        if (not effect.suit or effect.suit in suits)
        and key != barred
        and (aims := effect.aims(board, actor, company))
    }
