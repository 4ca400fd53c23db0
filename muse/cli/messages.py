"""Progress, warnings and errors, which go to standard error."""

import sys
from contextlib import suppress

from muse.errors import MuseError
from muse.text import printable


class InterruptError(MuseError):
    """Ctrl-C ended the command; the message says what became of the game."""

    exit_status = 130


def tell(message: str) -> None:
    """Print a message as plain, harmless text."""
    with suppress(OSError):  # there is nowhere left to complain
        print(printable(message), file=sys.stderr, flush=True)
