"""The built-in voice: it speaks our own writing, and needs no model."""

from muse.agents.understudy.voice import Understudy

__all__ = ["Understudy"]
