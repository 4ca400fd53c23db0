"""`muse export`, and what `muse script` shares with it."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from muse.cli.messages import tell
from muse.cli.options import SaveName
from muse.errors import MuseError, UsageError

if TYPE_CHECKING:
    from muse.render.production import Production

FormatOption = Annotated[
    str | None,
    Option(
        "--format",
        metavar="FORMAT",
        help="md, text, fountain, html or json; else as the output's suffix implies, or md.",
    ),
]
OutputOption = Annotated[
    Path | None, Option("--output", "-o", metavar="FILE", help="Else standard output.")
]
AnnotateOption = Annotated[
    bool, Option("--annotate", help="Set each roll, card and point beside the play.")
]
PartOption = Annotated[
    str | None, Option("--part", metavar="NAME", help="Only this actor's lines, with their cues.")
]
SecretsOption = Annotated[
    bool, Option("--secrets", help="Show what is hidden, though the game is unfinished.")
]


def export(
    save: SaveName = None,
    format: FormatOption = None,
    output: OutputOption = None,
    annotate: AnnotateOption = False,
    part: PartOption = None,
    secrets: SecretsOption = False,
) -> None:
    """Print a saved game as a script."""
    from muse.render.formats import choose_format, render

    format = choose_format(format, output)
    production = open_production(save)
    deliver(render(production, format, annotate=annotate, part=part, secrets=secrets), output)


def open_production(save: str | None) -> "Production":
    from muse.render.production import Production
    from muse.session.folder import find_save
    from muse.session.saves import read_save

    return Production.of(read_save(find_save(save)))


def deliver(text: str, output: Path | None) -> None:
    """Write to a file, whole or not at all; or to standard output. Both are UTF-8."""
    if output is not None and str(output) != "-":
        try:
            write_whole(output.expanduser(), text.encode())
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            raise MuseError(f"{output} cannot be written: {cause}.") from None
        tell(f"Wrote {output}.")
    elif sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
        sys.stdout.write(text)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, but never a saved game."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a pipe or a device, which must not be replaced
        return
    if _is_save(path):
        raise UsageError(f"{path} is a saved game; write to another file.")
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".muse-{os.urandom(8).hex()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_save(path: Path) -> bool:
    from muse.session.saves import read_save

    try:
        read_save(path)
    except MuseError:
        return path.suffix == ".jsonl" and path.exists()  # a damaged one may yet be mended
    return True
