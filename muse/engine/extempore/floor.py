"""A character's turn to speak, and the move that goes with it."""

from muse.engine.extempore import written
from muse.engine.extempore.boards import Boards
from muse.engine.extempore.fights import Fight, targets
from muse.engine.kernel import Speech, Steps


def take_floor(boards: Boards, who: str, manner: str) -> Steps[None]:
    """The Playwright's suggested `manner` is offered first; the Player may do otherwise."""
    state, stage = boards.state, boards.state.stage
    rivals = targets(state, who)
    moves = ["speak", "aside", "sing", "exit", "pass"]
    if who in state.owed_here():
        moves.append("monologue")
    moves += [kind for kind in rivals if rivals[kind]]
    if manner:
        manner = manner if manner in moves else "aside"
        moves.sort(key=lambda move: move != manner)

    def check(speech: Speech) -> None:
        if speech.move in rivals and speech.to and speech.to not in rivals[speech.move]:
            name = state.characters[speech.to].name
            written.require(speech.to != who, "A character cannot challenge themselves.")
            written.require(speech.to in stage.present, f"{name} is not here to be challenged.")
            written.require(
                boards.seat(speech.to) != boards.seat(who),
                "Two characters of one Player cannot match wits.",
            )
            written.require(False, "The same two may match wits only once a scene.")

    speech, move = yield from boards.ask(
        who,
        "talk",
        moves,
        check,
        manner=manner,
        targets=rivals,
        battlefield=state.scene.battlefield,
    )
    stage.turns[who] = stage.turns.get(who, 0) + 1
    boards.say(who, speech, move)
    if move == "monologue":
        boards.count_monologue(who)
    elif move == "exit":
        boards.exit([who])
    elif move in rivals:
        latest = (other for other in reversed(stage.speakers) if other in rivals[move])
        yield from Fight(boards, move, who, speech.to or next(latest, rivals[move][0])).run()
