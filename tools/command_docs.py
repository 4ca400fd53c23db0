"""Write docs/commands.md from the commands' own help: python -m tools.command_docs"""

from pathlib import Path
from typing import Any

import typer

from muse.cli.main import build_app

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
_INTRODUCTION = """\
# Commands

`make docs` writes this page from `muse --help`.

Results go to standard output; progress, warnings and errors go to standard error.

| Exit status | Meaning |
|---|---|
| 0 | Done |
| 1 | A file, a server or the input failed |
| 2 | The command line is wrong |
| 70 | A fault in Muse; `MUSE_DEBUG=1` shows the traceback |
| 130 | Ctrl-C |
| 141 | The program reading the output closed it |
"""


def page() -> str:
    root: Any = typer.main.get_command(build_app())
    top = root.context_class(root, info_name="muse", terminal_width=96, **root.context_settings)
    sections = [_section("muse", root.get_help(top))]
    for name, command in root.commands.items():
        context = command.context_class(command, info_name=name, parent=top)
        sections.append(_section(f"muse {name}", command.get_help(context)))
    return "\n".join([_INTRODUCTION, *sections])


def _section(name: str, text: str) -> str:
    return f"## {name}\n\n```text\n{text}\n```\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
