import doctest
from pathlib import Path

import muse

PAGE = Path(__file__).parent.parent / "docs" / "api.md"


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(
        str(PAGE), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8"
    )
    assert results.attempted and not results.failed


def test_every_public_name_is_documented():
    page = PAGE.read_text(encoding="utf-8")
    assert [name for name in muse.__all__ if getattr(muse, name).__name__ not in page] == []


def test_the_library_leaves_nothing_behind_unasked(muse_home):
    muse.write_script("extempore")
    assert not list(muse_home.iterdir())
