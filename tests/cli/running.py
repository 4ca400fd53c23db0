"""Running the `muse` command from a test."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from muse.cli.main import run

COMMAND = [sys.executable, "-m", "muse"]


class Result(NamedTuple):
    status: int
    out: str
    err: str


def _stream(data=b""):
    return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8", write_through=True)


def muse(*arguments, stdin=""):
    """Run the command in this process."""
    typed = _stream(stdin.encode() if isinstance(stdin, str) else stdin)
    out, err = _stream(), _stream()
    with patch.object(sys, "stdin", typed), redirect_stdout(out), redirect_stderr(err):
        status = run([str(argument) for argument in arguments])
    return Result(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
