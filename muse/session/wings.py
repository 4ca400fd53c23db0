"""Calling on the voice, and having its next words ready in the wings."""

from collections import deque
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

from muse.agents.model.errors import Cancelled
from muse.agents.model.tokens import Tokens
from muse.agents.protocols import Adviser, LineListener, Voice
from muse.engine.kernel import Speech
from muse.session.voices import Company
from muse.story.cue import Cue, Query

Request = Cue | Query
Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class _Errand:
    """A request made early, on another thread."""

    request: Request
    reply: Future[tuple[Any, Tokens]] = field(default_factory=Future)
    lines: SimpleQueue[str | None] = field(default_factory=SimpleQueue)
    """Lines as they come, and then None."""
    cancel: Event = field(default_factory=Event)


class Wings:
    """A prepared reply is used only for the very request that it answers, so it changes nothing."""

    def __init__(self, voice: Voice | None) -> None:
        self._voice = voice or Company()
        self._errands: deque[_Errand] = deque()
        self._spent = Tokens()
        self.stop = Event()

    @property
    def name(self) -> str:
        return str(getattr(self._voice, "name", type(self._voice).__name__))

    @property
    def has_model(self) -> bool:
        return not isinstance(self._voice, Company) or self._voice.has_model

    @property
    def advises(self) -> bool:
        return self.has_model and isinstance(self._voice, Adviser)

    def speak(self, cue: Cue, on_line: LineListener | None = None) -> Speech:
        speech: Speech = self._obtain(cue, on_line)
        return speech

    def decide(self, query: Query) -> str:
        return str(self._obtain(query, None))

    def carry_over(self, tokens: Tokens) -> None:
        """Count a resumed game's tokens towards the cap."""
        if isinstance(self._voice, Company):
            self._voice.count(tokens.prompt, tokens.completion)

    def take_tokens(self) -> Tokens:
        """What the replies handed over since the last call have cost."""
        spent, self._spent = self._spent, Tokens()
        return spent

    def prepare(self, requests: Sequence[Request]) -> None:
        """Start on these, in order. Each supposes that the queries before it get their defaults."""
        if list(requests) == [errand.request for errand in self._errands]:
            return
        self.drop()
        self._errands.extend(map(_Errand, requests))
        Thread(target=self._run, args=(list(self._errands),), daemon=True).start()

    def drop(self) -> None:
        """Give up whatever is being prepared."""
        while self._errands:
            self._errands.pop().cancel.set()

    def _obtain(self, request: Request, on_line: LineListener | None) -> Any:
        errand = self._errands[0] if self._errands else None
        if errand and errand.request == request and not errand.reply.cancelled():
            self._errands.popleft()
            self._wait(errand, on_line)
            reply, tokens = errand.reply.result()
        else:
            self.drop()
            reply, tokens = self._ask(request, on_line, self.stop)
        if self.stop.is_set():
            raise Cancelled
        self._spent += tokens
        return reply

    def _wait(self, errand: _Errand, on_line: LineListener | None) -> None:
        while True:
            try:
                while (line := awaited(errand.lines)) is not None:
                    if on_line:
                        on_line(line)
                return
            except KeyboardInterrupt:
                # The company's understudy finishes a cancelled speech; other voices cannot be told.
                if errand.cancel.is_set() or not isinstance(self._voice, Company):
                    raise
                errand.cancel.set()

    def _run(self, errands: list[_Errand]) -> None:
        for index, errand in enumerate(errands):
            try:
                reply, tokens = self._ask(errand.request, errand.lines.put, errand.cancel)
            except Exception as error:
                reply = None
                errand.reply.set_exception(error)
            else:
                errand.reply.set_result((reply, tokens))
            as_supposed = isinstance(errand.request, Query) and reply == errand.request.default
            stop = errand.cancel.is_set() or not as_supposed
            if stop:
                for later in errands[index + 1 :]:
                    later.reply.cancel()
            errand.lines.put(None)
            if stop:
                return

    def _ask(
        self, request: Request, on_line: LineListener | None, cancel: Event
    ) -> tuple[Any, Tokens]:
        voice = self._voice
        if isinstance(request, Cue):
            if isinstance(voice, Company):
                speech = voice.speak(request, on_line, cancel)
            else:
                speech = voice.speak(request, on_line)
            return speech, _tokens(speech.notes.get("tokens", {}))
        if isinstance(voice, Company):
            reply, used = voice.ask(request, cancel)
            return reply, _tokens(used)
        return voice.decide(request) if isinstance(voice, Adviser) else request.default, Tokens()


def awaited(queue: SimpleQueue[Item]) -> Item:
    """The next item. Without a timeout, Windows would not hear Ctrl-C."""
    while True:
        with suppress(Empty):
            return queue.get(timeout=0.1)


def _tokens(used: Mapping[str, int]) -> Tokens:
    return Tokens(used.get("prompt", 0), used.get("completion", 0))
