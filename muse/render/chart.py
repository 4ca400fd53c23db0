"""The course of a game in figures: the score, or the protagonist's humours."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    moments: list[str]
    """The start of the play, then the end of each scene."""
    series: list[tuple[str, list[int]]]
    """A name, and its value at each moment."""
    low: int
    high: int
