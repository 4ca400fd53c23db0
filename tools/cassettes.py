"""Record a real model's replies for the tests to replay.

    python -m tools.cassettes            the frozen cues
    python -m tools.cassettes games      a whole short game of each kind

Both start SmolLM2 in this process, unless `--base-url` names a server that has it already.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

import vcr

from muse.agents.checks import shape
from muse.agents.model.audition_cues import CUES, QUERIES
from muse.session.casting import NEARBY_BUDGET
from muse.session.plan import plan_game
from muse.session.session import Session
from muse.session.settings import Settings
from muse.session.voices import Company

FOLDER = Path(__file__).parent.parent / "tests" / "cassettes"
SMALL_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
GAMES = ("extempore", "bard")
FROZEN = (*CUES, *QUERIES)
_VERDICTS = ("unmetrical", "roughness", "unrhymed")


def play_frozen(name: str, server: Settings, *, record: bool = False) -> tuple[Any, Any]:
    """A frozen cue's speech or a query's reply, and the cassette that it came from."""
    with (
        _cassette(FOLDER / f"{name}.yaml", ("method", "path", "body"), record) as cassette,
        _frozen_scanner(FOLDER / f"{name}.verdicts.json", record),
        Company(server) as company,
    ):
        result = company.speak(CUES[name]) if name in CUES else company.decide(QUERIES[name])
    return result, cassette


def play_game(game: str, server: Settings, *, record: bool = False) -> Session:
    """Replies are served in order, whatever was asked, so a change of story does not break this."""
    with (
        _cassette(FOLDER / f"{game}.game.yaml", ("method", "path"), record),
        Company(server) as company,
        Session.start(plan_game(game, seed=1, length="short"), company) as session,
    ):
        session.run()
    return session


def settings_for(base_url: str, key: str | None = None) -> Settings:
    """The time limit is lifted, so that a slow machine records and replays the same calls."""
    given = {"model": "smollm2", "base_url": base_url, "api_key": key, "speech_seconds": 3600}
    return Settings.model_validate(given)


@contextmanager
def small_model(base_url: str | None, threads: int | None) -> Iterator[Settings]:
    if base_url:
        yield settings_for(base_url)
        return
    from muse.agents.model.local.serve import serving
    from muse.agents.model.local.store import find_gguf

    with serving(find_gguf(SMALL_MODEL), NEARBY_BUDGET, threads) as (url, key):
        yield settings_for(url, key)


@contextmanager
def _cassette(path: Path, match_on: tuple[str, ...], record: bool) -> Iterator[Any]:
    if record:
        path.unlink(missing_ok=True)
    recorder = vcr.VCR(
        record_mode="all" if record else "none",
        match_on=match_on,
        before_record_request=_anonymous,
        before_record_response=_without_cookies,
        decode_compressed_response=True,
    )
    with recorder.use_cassette(str(path)) as cassette:
        yield cassette


def _anonymous(request: Any) -> Any:
    """No key, and nothing about the machine or its port."""
    request.headers = {"content-type": "application/json"}
    request.uri = f"http://localhost{urlsplit(request.uri).path}"
    return request


def _without_cookies(response: dict[str, Any]) -> dict[str, Any]:
    headers = response["headers"].items()
    return response | {"headers": {k: v for k, v in headers if k.lower() == "content-type"}}


@contextmanager
def _frozen_scanner(path: Path, record: bool) -> Iterator[None]:
    """The scanner's verdicts decide what is asked next, so they are recorded with the replies.

    A better scanner then leaves the cassettes valid, while a changed prompt still breaks them.
    """
    verdicts: dict[str, Any] = {} if record else json.loads(path.read_text(encoding="utf-8"))

    def frozen(name: str, judge: Callable[..., Any]) -> Callable[..., Any]:
        def verdict(*arguments: Any) -> Any:
            key = " | ".join([name, *(line for line in arguments if isinstance(line, str))])
            if name == "unrhymed":
                key += f" | after {arguments[1][-1:]}"
            if key not in verdicts:
                verdicts[key] = judge(*arguments)
            return verdicts[key]

        return verdict

    with ExitStack() as stack:
        for name in _VERDICTS:
            stack.enter_context(patch.object(shape, name, frozen(name, getattr(shape, name))))
        yield
    if record:
        path.write_text(json.dumps(verdicts, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("names", nargs="*", help=f"games, or any of: {' '.join(FROZEN + GAMES)}")
    parser.add_argument("--base-url")
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    names = GAMES if options.names == ["games"] else options.names or FROZEN
    if unknown := set(names) - {*FROZEN, *GAMES}:
        parser.error(f"there is no cassette called {min(unknown)}")
    with small_model(options.base_url, options.threads) as server:
        for name in names:
            if name in GAMES:
                history = play_game(name, server, record=True).history
                print(name, asdict(history.tokens), f"{history.covers} covers", flush=True)
            else:
                result, _ = play_frozen(name, server, record=True)
                cover = getattr(result, "notes", {}).get("cover", "")
                print(name, getattr(result, "lines", result), cover, flush=True)


if __name__ == "__main__":
    main()
