"""Two ways to choose moves in Play Extempore: sensibly, or at random to test the rules."""

from muse.agents.bots.extempore.haphazard import random_policy, varied_setup
from muse.agents.bots.extempore.sensible import bot

__all__ = ["bot", "random_policy", "varied_setup"]
