"""The teller of each game."""

from muse.story.repertory import device_names, nearest_devices
from muse.story.teller import StoryOptions, Teller

__all__ = ["device_names", "nearest_devices", "new_teller"]


def new_teller(game: str, seed: int, options: StoryOptions) -> Teller:
    """The story of a new game of "extempore" or "bard"."""
    if game == "bard":
        from muse.story.bard.teller import BardTeller

        return BardTeller(seed, options)
    from muse.story.extempore.teller import ExtemporeTeller

    return ExtemporeTeller(seed, options)
