"""The real command on a pseudo-terminal, one prompt at a time: for the benchmark and the tests."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from typing import Self

import pexpect

# The line editor switches bracketed paste on as it starts, and shows the cursor when it is drawn.
_PROMPT_BEGINS, _PROMPT_DRAWN = "\x1b[?2004h", "\x1b[?25h"
_SECOND_PAGE = re.compile(r"\x1b\[\?1049h.*?(?:\x1b\[\?1049l|\Z)", re.DOTALL)
_ESCAPE = re.compile(r"\x1b\[[0-?]*[@-~]")
_MOST_PROMPTS = 5_000


def words(output: str) -> str:
    """Output without its escape codes and line breaks."""
    return " ".join(_ESCAPE.sub("", re.sub(r"\x1b\[\d*C", " ", output)).split())


class Terminal:
    def __init__(
        self,
        *arguments: str,
        size: tuple[int, int] = (24, 80),
        env: Mapping[str, str] = {},
        until: str = "",
    ) -> None:
        """Wait for the first prompt, or `until` these words are written."""
        # An inherited size would override the terminal's own.
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "muse", *arguments],
            env={**inherited, "TERM": "xterm-256color", "MUSE_DEBUG": "1", **env},
            dimensions=size,
            encoding="utf-8",
            timeout=60,
        )
        self.child.delaybeforesend = self.child.delayafterread = None
        self.output = ""
        """Every byte so far, as text."""
        self.shown = ""
        """The words written between the last key and the open prompt."""
        self.prompt = ""
        """The words of the open prompt."""
        self.status: int | None = None
        if until:
            self.child.expect_exact(until)
        else:
            self._await_prompt()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.child.close(force=True)

    @property
    def over(self) -> bool:
        return self.status is not None

    @property
    def scrollback(self) -> str:
        """The words of all that was not written on the terminal's second page."""
        return words(_SECOND_PAGE.sub("", self.output))

    def press(self, keys: str | bytes) -> None:
        os.write(self.child.child_fd, keys.encode() if isinstance(keys, str) else keys)
        self._await_prompt()

    def enter(self, line: str = "") -> None:
        self.press(line + "\r")

    def speak(self, *lines: str) -> None:
        self.press("\r".join(lines) + "\r\r")

    def play(self, act: Callable[[Self], None], until: str | None = None) -> None:
        """Answer each prompt with `act`, to the end of the game or to a prompt with these words."""
        for _ in range(_MOST_PROMPTS):
            if until and until in self.prompt:
                return
            if self.over:
                if until:
                    raise AssertionError(f"No prompt said {until!r}; the end: {self.shown[-900:]}")
                return
            act(self)
        raise AssertionError(f"The game is stuck at: {self.prompt}")

    def _await_prompt(self) -> None:
        ended = self.child.expect_exact([_PROMPT_BEGINS, pexpect.EOF])
        before, drawn = self.child.before, ""
        if ended:
            self.child.close()
            self.status = self.child.exitstatus if self.child.signalstatus is None else -1
        else:
            self.child.expect_exact(_PROMPT_DRAWN)
            drawn = self.child.before
        self.output += before + drawn
        # What comes before the last prompt's wiping is only the echo of its keys.
        self.shown, self.prompt = words(before.rpartition("\x1b[?2004l")[2]), words(drawn)
