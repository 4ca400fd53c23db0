import pytest

from tools.transcripts import COMMANDS, FOLDER, output_of


@pytest.mark.parametrize("name", COMMANDS)
def test_a_transcript_is_the_output_of_the_command_that_it_names(name):
    assert f"`{COMMANDS[name]}`" in (FOLDER / "README.md").read_text(encoding="utf-8")
    written = (FOLDER / name).read_text(encoding="utf-8")
    assert output_of(COMMANDS[name]) == written, "run: python -m tools.transcripts"
