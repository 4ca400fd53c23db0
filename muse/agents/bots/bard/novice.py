"""The easy bot: it knows which side it is on, but is careless of its cards and its chances."""

from muse.agents.bots.bard.player import Player

_CARELESS = 0.45


class Novice(Player):
    whim = 4
    idleness = _CARELESS

    def careless(self) -> bool:
        return self.random() < _CARELESS

    def on_draw(self) -> str:
        return "stand" if self.careless() else super().on_draw()

    def on_card(self) -> str:
        return self.any_option()

    def price_of_a_card(self) -> float:
        return float("inf") if self.careless() else super().price_of_a_card()
