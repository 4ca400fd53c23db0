"""Progress, warnings and errors, which go to standard error."""

import sys

from muse.text import printable


def tell(message: str) -> None:
    """Print a message as plain, harmless text."""
    print(printable(message), file=sys.stderr, flush=True)
