"""What cards and bonuses count for. The rules and the bots share these sums."""

from collections.abc import Mapping

from muse.engine.bard.board import PROTAGONIST, Board, Character, Role
from muse.engine.bard.hooks import STARTING, revealed
from muse.engine.cards import RANK

FACE_UP_COST = 2
ELEMENT_BONUS = 2
PENALTIES = (None, "coin", "distinction", "scene", "act")
ATTEMPT_NEEDS = {1: 10, 2: 7, 3: 4}
"""The least card that moves the protagonist, by humour state. At 0 none does."""
POWER_WEIGHT = 3

Bonuses = dict[str, int]
"""Amounts by their reasons: "traits", "heckled", "esteem", or the id of a power."""


def card_value(role: Role, card: str) -> int:
    """A card's rank, less 2 if the table has already seen it."""
    return RANK[card] - FACE_UP_COST if card in role.shown else RANK[card]


def count_traits(character: Character, *, helpful: bool) -> int:
    traits = character.traits
    return sum([trait.helpful == helpful for trait in traits]) if traits else 0


def trait_bonuses(character: Character) -> Bonuses:
    helping = count_traits(character, helpful=True)
    return {"traits": helping} if helping else {}


def element_bonus(board: Board, role: Role) -> int:
    return ELEMENT_BONUS if STARTING[role.archetype].in_element(board) else 0


def action_bonuses(board: Board, actor: Role, target: str | None, *, harmful: bool) -> Bonuses:
    bonuses = trait_bonuses(actor)
    if element := element_bonus(board, actor):
        bonuses[f"{actor.archetype}.bonus"] = element
    if harmful:
        for who in board.onstage:
            ending = revealed(board.roles[who])
            if ending.harm_shift:
                bonuses[f"{ending.id}.calm"] = ending.harm_shift
    elif target in board.roles and (heads := actor.piles.get(target, 0)) > 0:
        bonuses["esteem"] = heads
    return bonuses


def backing_bonuses(helped: Role | None, hindered: Role | None) -> Bonuses:
    """What archetypes add to a groundling's card played for one role and against another."""
    bonuses = {}
    if helped:
        for card in (STARTING[helped.archetype], revealed(helped)):
            if card.backing_for:
                bonuses[f"{card.id}.backing"] = card.backing_for
    if hindered:
        for card in (STARTING[hindered.archetype], revealed(hindered)):
            if card.backing_against:
                bonuses[f"{card.id}.backing"] = card.backing_against
    return bonuses


def succeeds(action: int, defence: int) -> bool:
    """Only a higher defence blocks (rule 7.6)."""
    return action >= defence


def penalty_for(board: Board, role: Role) -> str | None:
    """What a failed action would cost. One that cannot be paid is waived (rule 7.8)."""
    penalty = PENALTIES[max(0, board.humour_state + revealed(role).penalty_shift)]
    unpayable = (penalty == "coin" and not role.coins) or (
        penalty == "distinction" and not role.kept_distinctions()
    )
    return None if board.climax or unpayable else penalty


def attempt_succeeds(board: Board, role: Role, card: str) -> bool:
    need = ATTEMPT_NEEDS.get(board.humour_state)
    return need is not None and card_value(role, card) + element_bonus(board, role) >= need


def esteem(role: Role) -> int:
    """The role's pile with the protagonist."""
    return role.piles.get(PROTAGONIST, 0)


def tally(attempts: Mapping[str, int], swing: int = 0, struck: str | None = None) -> int:
    """The climax's count: above 0 is comedy and below is tragedy (rule 9.6)."""
    return swing + sum(weight for role, weight in attempts.items() if role != struck)
