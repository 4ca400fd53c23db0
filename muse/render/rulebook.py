"""The rules pages, looked up by game, heading, rule number or word."""

import re
from functools import cache
from importlib.resources import files

from muse.errors import UsageError
from muse.games import GAMES
from muse.wording import nearest, one_line

_RULE_NUMBER = re.compile(r"\d+\.\d+")
# A paragraph, a table, or one item of a list.
_PASSAGE_BREAK = re.compile(r"\n\s*\n|\n(?=[-*] )")


@cache
def rules_page(game: str) -> str:
    return (files("muse.render") / "rules" / f"{game}.md").read_text(encoding="utf-8")


def topics(game: str) -> dict[str, str]:
    """Each section of a game's page, by its heading."""
    sections = re.split(r"^## +(.+)\n", rules_page(game), flags=re.MULTILINE)[1:]
    return dict(zip(sections[::2], map(str.strip, sections[1::2]), strict=True))


def look_up(*words: str, game: str | None = None) -> str:
    """Markdown: a list of topics for no words, a page for a game's name, else what is found.

    `game` is searched first.
    """
    query = _plain(" ".join(words))
    games = sorted(GAMES, key=lambda each: each != game)
    if not query:
        return "\n\n".join(_contents(each) for each in ([game] if game else games))
    for named, title in GAMES.items():
        for name in (_plain(title), _plain(named)):
            if query == name:
                return rules_page(named).strip()
            if query.startswith(f"{name} "):
                return _search(query.removeprefix(f"{name} "), [[named]])
    return _search(query, [games[:1], games[1:]] if game else [games])


def _search(query: str, shelves: list[list[str]]) -> str:
    for games in shelves:
        for find in (_by_heading, _by_words):
            found = [
                f"## {GAMES[game]}: {heading}\n\n{text}"
                for game in games
                for heading, body in topics(game).items()
                if (text := find(query, heading, body))
            ]
            if found:
                return "\n\n".join(found)
    pages = " ".join(rules_page(game) for games in shelves for game in games)
    near = nearest(query[:40], set(_plain(pages).split()), 0.75)
    advice = f"did you mean {near!r}?" if near else "ask with no topic for the list."
    raise UsageError(f"The rules say nothing of {query[:40]!r}; {advice}")


def _by_heading(query: str, heading: str, body: str) -> str:
    return body if _mentions(heading, query) else ""


def _by_words(query: str, heading: str, body: str) -> str:
    """The passages that hold the words; of a table, its head and those rows."""
    found = []
    for passage in _PASSAGE_BREAK.split(body):
        if _RULE_NUMBER.fullmatch(query):
            if _plain(passage).startswith(f"{query} "):
                found.append(passage)
        elif _mentions(passage, query):
            lines = passage.splitlines()
            rows = [row for row in lines[2:] if _mentions(row, query)]
            is_table = passage.startswith("|") and rows
            found.append("\n".join(lines[:2] + rows) if is_table else passage)
    return "\n\n".join(found)


def _mentions(text: str, query: str) -> bool:
    """Whether each word of the query, singular or plural, begins a word of the text."""
    plain = f" {_plain(text)} "
    return all(
        f" {word} " in plain if word[0].isdigit() else f" {word.removesuffix('s') or word}" in plain
        for word in query.split()
    )


def _plain(text: str) -> str:
    words = re.findall(r"\d+(?:\.\d+)?|[^\W\d_]+", one_line(text).casefold())
    return " ".join(word.replace("humor", "humour") for word in words if word != "the")


def _contents(game: str) -> str:
    headings = "\n".join(f"- {heading.replace('. ', ' ', 1)}" for heading in topics(game))
    return f"## {GAMES[game]} (`{game}`)\n\n{headings}"
