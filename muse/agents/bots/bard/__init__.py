"""Three strengths of play at The Great Bard. Each works for its role's side, in secret."""

from muse.agents.bots.bard.novice import Novice
from muse.agents.bots.bard.player import Player
from muse.agents.bots.bard.veteran import Veteran

easy = Novice.choose
normal = Player.choose
hard = Veteran.choose
