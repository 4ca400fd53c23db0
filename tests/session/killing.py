"""Kill games at random moments and resume them: python -m tests.session.killing FOLDER KILLS

Each player is a fork of this process, which spares hundreds of start-ups.
"""

import os
import signal
import sys
import time
from itertools import cycle
from pathlib import Path
from random import Random

from muse.session.session import Session
from tests.session.playing import GAMES, move, play, records, start, unbroken


def play_until_killed(path, report):
    with Session.resume(path) as session:
        print(session.turn, file=report, flush=True)
        while not session.over:
            move(session)
            print(session.turn, file=report, flush=True)


def kill_a_player(path, random):
    """The turn at which it resumed, the last that it reported, and whether it was really killed."""
    reading, writing = os.pipe()
    player = os.fork()
    if player == 0:
        try:
            play_until_killed(path, os.fdopen(writing, "w"))
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as reports:
        turns = [reports.readline() for _ in range(random.randint(1, 4))]
        time.sleep(random.random() / 500)
        os.kill(player, signal.SIGKILL)
        killed = os.WIFSIGNALED(os.waitpid(player, 0)[1])
        turns = [int(turn) for turn in [*turns, *reports] if turn]
    return turns[0], turns[-1], killed


def main(folder, wanted):
    random, kills = Random(1), 0
    for number, game in enumerate(cycle(GAMES)):
        whole, path = unbroken(game), folder / f"{number}.jsonl"
        start(game, save=path, humans=["Ann"]).close()
        answered = 0
        while answered < whole.turn and kills < wanted:
            resumed, last, killed = kill_a_player(path, random)
            assert answered <= resumed <= answered + 1, "an answer was lost"
            answered, kills = last, kills + (killed and last < whole.turn)
        with Session.resume(path) as session:
            play(session)
        assert path.read_bytes() == records(whole), "the game went differently"
        if kills == wanted:
            print(kills, "kills")
            return


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
