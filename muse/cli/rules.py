"""`muse rules`."""

import sys
from typing import Annotated

from typer import Argument


def rules(
    topic: Annotated[
        list[str] | None,
        Argument(metavar="TOPIC", help="A game, a heading, a rule's number or any word."),
    ] = None,
) -> None:
    """Explain the rules, by topic: `muse rules duel`, `muse rules bard 7.3`."""
    from muse.render.rulebook import look_up

    text = look_up(*topic or ())
    if not topic:
        text += "\n\nRead a game with `muse rules bard`, or a topic with `muse rules bard climax`."
    if sys.stdout.isatty():
        from rich.console import Console
        from rich.markdown import Markdown

        Console().print(Markdown(text), width=100)
    else:
        print(text)
