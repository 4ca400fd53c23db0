"""`muse export`."""

from muse.cli.options import Annotate, Format, Output, Part, SaveName, Secrets
from muse.cli.output import write_out
from muse.cli.saves import open_production


def export(
    save: SaveName = None,
    format: Format = None,
    output: Output = None,
    annotate: Annotate = False,
    part: Part = None,
    secrets: Secrets = False,
) -> None:
    """Print a saved game as a script."""
    from muse.render.formats import choose_format, render

    format = choose_format(format, output)
    production = open_production(save)
    write_out(render(production, format, annotate=annotate, part=part, secrets=secrets), output)
