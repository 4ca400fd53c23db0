"""Signs that a small model has lost track of who is speaking, and to whom.

Each would be good rhetoric from an able voice, so they apply only where a redraw is cheap.
"""

import re
from collections.abc import Sequence

from muse.agents.checks.diction import stems
from muse.agents.checks.mouth import NARRATORS, called, callings
from muse.story.cue import Cue

_FIRST = re.compile(r"\bI\b|(?i:\b(?:me|my|mine|myself)\b)")
_SECOND = re.compile(r"(?i)\b(?:you|your|yours|yourself|thou|thee|thy|thine|thyself)\b")
_THOU = re.compile(r"(?i)\b(?:thou|thee|thy|thine|thyself)\b")
_HE = re.compile(r"(?i)\b(?:he|him|his|himself)\b")
_SHE = re.compile(r"(?i)\b(?:she|her|hers|herself)\b")
_ENDEARMENTS = r"(?:(?i:o|oh|ah|my|dear|dearest|good|sweet|fair|poor|old|come|now|but|and) )*"
_CLAIM = re.compile(r"\bI(?: am|['’]m|,) ")
_CLAIMED = re.compile(r"\bI(?: am|['’]m) (?:but |still |now )?(?:an?|the|thy|your) ([\w -]+)")
_OWNED = re.compile(
    r"(?i)\b(I|my|thou|thy|thine|you|your)(?:['’]\w+)? "
    r"(?:(?:am|art|are|was|wast|were|have|hast|had|will|wilt|shall|shalt|must|do|dost|not|never|"
    r"a|an|the|own|so|been|be) )*(\w+)"
)
_STAMMER = re.compile(
    r"(?i)\b((?:an?|the|my|thy|your|his|her) \w{3,})\b.*\b\1\b|\b(\w{4,})\b(?:.*\b\2\b){2}"
)


def adrift(cue: Cue, ours: Sequence[str], line: str) -> str:
    """`ours` is what the speech should say: the understudy's lines for it, and its gist."""
    asked = " ".join(cue.reply_to.lines) if cue.reply_to else ""
    given = " ".join([*ours, asked])
    return (
        _wrong_person(cue, given, line)
        or _changes_places(" ".join(ours), line)
        or _unfounded_claim(cue, given, line)
        or _wrong_subject(cue, line)
        or ("it stammers" if _STAMMER.search(line) and cue.agent != "bard" else "")
    )


def _wrong_person(cue: Cue, given: str, line: str) -> str:
    if not (cue.to or cue.reply_to or cue.agent in ("bard", "playwright")):
        if _FIRST.search(line) and not (_FIRST.search(given) or _SECOND.search(cue.convey)):
            return "it should tell of others, and not say I"
        hearer = _THOU if cue.agent in NARRATORS or "audience" in cue.convey else _SECOND
        if hearer.search(line) and not hearer.search(given):
            return "it speaks to someone, though nobody is spoken to"
    if cue.to and not cue.reply_to:
        for third, sex in ((_HE, "m"), (_SHE, "f")):
            is_hearer = cue.to.sex == sex and third.search(cue.convey) and not third.search(given)
            if is_hearer and third.search(line):
                return f"it speaks of {cue.to.name}, and should speak to {cue.to.name}"
    return ""


def _changes_places(ours: str, line: str) -> str:
    """Such as "I have drunk" where "thou hast drunk" is meant, or "thy crown" for "my crown"."""
    meant = _whose(ours)
    swapped = any((not mine, word) in meant for mine, word in _whose(line) - meant)
    return "it mixes up the speaker and the hearer" if swapped else ""


def _whose(text: str) -> set[tuple[bool, str]]:
    """Each word that follows an I or a thou, and whether it is the speaker's."""
    return {
        (person.lower() in ("i", "my"), stem)
        for person, word in _OWNED.findall(text)
        for stem in stems(word)
    }


def _unfounded_claim(cue: Cue, given: str, line: str) -> str:
    """A small model takes on whatever the premise says of anyone: "I am a prisoner"."""
    speaker = cue.speaker
    own = stems(f"{speaker.name} {speaker.description} {speaker.epithet} {cue.convey} {given}")
    for claim in _CLAIMED.findall(line):
        if not own & stems(" ".join(claim.split()[:3])):
            return f"nothing says that {speaker.name} is any such thing"
    return ""


def _wrong_subject(cue: Cue, line: str) -> str:
    for calling in sorted(callings(cue.speaker)) if not _CLAIM.search(line) else ():
        if re.search(rf"(?i)\b(?:the|this|that) {calling}\b", line):
            return f"the speaker is the {calling}, and should say I"
    if cue.to and cue.occasion != "aside":
        hearer = called([cue.to.name], shared_with=[cue.speaker.name])
        calls = rf"(?:^|[,;:.!?] ){_ENDEARMENTS}(?:{hearer})(?=[,;:.!?]|$)"
        if re.search(rf"\b(?:{hearer})\b", re.sub(calls, "", line)):
            return f"it speaks of {cue.to.name}, and should speak to {cue.to.name}"
        for calling in sorted(callings(cue.to)):
            if re.search(rf"(?i)(?<!art )(?<!are )\bthe {calling}\b", line):
                return f"it speaks of the {calling}, and should speak to {cue.to.name}"
    return ""
