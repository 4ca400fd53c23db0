"""What happened, and who may know it."""

from dataclasses import dataclass
from typing import Any

from muse.engine.kernel.speech import Speech


@dataclass(slots=True)
class Event:
    """One happening. Its data is plain JSON (lists, not tuples) that nobody changes afterwards."""

    kind: str
    data: dict[str, Any]
    audience: tuple[str, ...] | None = None
    """The seats that may see it; None is the whole table."""

    def seen_by(self, seat: str | None) -> bool:
        """Whether a seat may see this. None is a spectator, who sees only what is public."""
        return self.audience is None or seat in self.audience


class EventLog(list[Event]):
    """Every event of a game, in order."""

    def announce(self, kind: str, /, **data: Any) -> None:
        """Tell the whole table."""
        self.append(Event(kind, data))

    def whisper(self, seat: str, kind: str, /, **data: Any) -> None:
        """Tell one seat."""
        self.append(Event(kind, data, (seat,)))

    def speech(self, speech: Speech, seat: str, speaker: str, manner: str = "aloud") -> None:
        """Announce a speech; a silent one leaves only its stage directions.

        `manner` is aloud, aside, monologue, song, dying or chorus.
        """
        if speech.lines:
            self.announce(
                "speech",
                seat=seat,
                speaker=speaker,
                to=speech.to,
                manner=manner,
                form=speech.form,
                voice=speech.voice,
                lines=list(speech.lines),
                before=speech.before,
                after=speech.after,
                cover=speech.notes.get("cover", ""),
            )
        elif speech.before or speech.after:
            self.announce("direction", text=f"{speech.before} {speech.after}".strip())
