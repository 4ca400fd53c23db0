"""`muse replay`."""

from time import sleep
from typing import Annotated

from typer import Option

from muse.cli.options import Annotate, SaveName, Secrets
from muse.cli.saves import open_production
from muse.errors import UsageError

_STYLES = {"heading": "bold", "speaker": "bold", "direction": "italic", "note": "cyan"}
_NARROWEST = 30


def replay(
    save: SaveName = None,
    scene: Annotated[
        str | None, Option("--scene", metavar="ACT.SCENE", help="Only this scene, such as 2.1.")
    ] = None,
    speed: Annotated[
        float | None,
        Option("--speed", metavar="N", help="2 is twice as fast. Without it, a pipe never waits."),
    ] = None,
    annotate: Annotate = False,
    secrets: Secrets = False,
    demo: Annotated[
        bool, Option("--demo", help="One scene with its rolls and points, within two minutes.")
    ] = False,
) -> None:
    """Perform a saved game at reading pace."""
    from rich.console import Console

    from muse.render.compositor import compose
    from muse.render.formats.text import WIDTH, Typist
    from muse.render.performance import demonstrate, perform

    if speed is not None and not speed >= 0.1:
        raise UsageError("The speed must be at least 0.1.")
    if demo and scene:
        raise UsageError("--demo chooses its own scene; leave out one or the other.")
    script = compose(open_production(save), annotate=annotate or demo, secrets=secrets)
    console = Console()
    typist = Typist(max(min(console.width, WIDTH), _NARROWEST))
    for beat in demonstrate(script, typist) if demo else perform(script, typist, scene):
        console.out(beat.text, style=_STYLES.get(beat.kind), highlight=False)
        if speed or console.is_terminal:
            sleep(beat.seconds / (speed or 1))
