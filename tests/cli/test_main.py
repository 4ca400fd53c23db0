import os
import subprocess
import sys

import pytest

from muse import __version__
from muse.cli import main
from tests.cli.running import COMMAND, muse
from tools import command_docs


def test_the_version_and_the_help():
    assert muse("--version") == (0, f"muse {__version__}\n", "")
    assert muse() == muse("--help")


def test_the_commands_page_is_up_to_date():
    assert command_docs.PAGE.read_text(encoding="utf-8") == command_docs.page(), "run `make docs`"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["scirpt"], "Did you mean 'script'"),
        (["script", "bard", "--seed", "x"], "--seed"),
        (["script", "bard", "--sed", "1"], "--seed"),
    ],
)
def test_a_wrong_command_line_gets_one_line(arguments, message):
    status, out, err = muse(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [
        (KeyboardInterrupt(), 130, "Interrupted."),
        (EOFError(), 1, "The input ended"),
        (PermissionError(13, "Permission denied", "here"), 1, "here failed: permission denied."),
        (KeyError("\x1b[2J"), 70, "a fault of its own"),
    ],
)
def test_whatever_ends_a_command_gets_one_sentence(monkeypatch, error, status, message):
    def fail():
        raise error

    monkeypatch.setattr(main, "COMMANDS", [fail])
    result = muse("fail")
    assert (result.status, result.err.count("\n")) == (status, 1)
    assert message in result.err


def test_a_closed_pipe_gets_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*COMMAND, "roll"], stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert result.stderr == "The output was closed before Muse had finished.\n"
    assert result.returncode == 141


def test_the_shell_completes_commands():
    asked = {"_MUSE_COMPLETE": "complete_bash", "COMP_WORDS": "muse scr", "COMP_CWORD": "1"}
    assert subprocess.check_output(COMMAND, env=os.environ | asked).split() == [b"script"]


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"openai", "langchain_core", "pydantic", "prompt_toolkit"}),
        (["script", "extempore"], {"openai", "langchain_core"}),
        (["play", "bard", "--seed", "1"], {"openai", "langchain_core"}),
    ],
)
def test_start_up_imports_only_what_it_needs(arguments, unwanted):
    code = "import sys; from muse.cli.main import run; print('\\n', run(), *sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code, *arguments], input=b"/quit\n")
    status, *modules = output.decode().splitlines()[-1].split()
    assert status == "0"
    assert not unwanted.intersection(modules)
