"""Muse: an improvisation partner for two Shakespearean table games."""

from importlib import import_module
from typing import TYPE_CHECKING

from muse.errors import MuseError

if TYPE_CHECKING:
    from muse.api import deliver, export, new_game, resume_game, write_script

__version__ = "0.1.0"
__all__ = ["MuseError", "deliver", "export", "new_game", "resume_game", "write_script"]


def __getattr__(name: str) -> object:
    """Import on first use: every command pays for whatever this file imports."""
    if name == "verse":
        return import_module("muse.verse")
    if name in __all__:
        return getattr(import_module("muse.api"), name)
    raise AttributeError(f"module 'muse' has no attribute {name!r}")
