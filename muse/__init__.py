"""Muse: an improvisation partner for two Shakespearean table games."""

__version__ = "0.1.0"
