"""Sounds and stress from spelling alone, for invented names and words no dictionary holds."""

import re

_SILENT_E = r"(?=[^aeiouxy]e[sd]?$)"
# Tried in order at each letter. A vowel's stress is added afterwards.
_SOUNDS = (
    (r"(?<=.)[tc]i(?=[aou][nlu])|ssi(?=on)|sh|sch", "SH"),
    (r"^[gk]n", "N"),
    (r"^wr|^rh", "R"),
    (r"^ps", "S"),
    (r"^x", "Z"),
    (r"^y(?=[aeiou])", "Y"),
    (r"^gu(?=[aeiy])|gue$|^gh", "G"),
    (r"que$|ck|ch(?=[lr])", "K"),
    (r"qu", "K W"),
    (r"t?ch", "CH"),
    (r"th", "TH"),
    (r"ph", "F"),
    (r"wh", "W"),
    (r"ng(?![eiy])", "NG"),
    (r"mb$", "M"),
    (r"dg|g(?=[eiy])|j", "JH"),
    (r"s?c(?=[eiy])|ss", "S"),
    (r"cc?|q", "K"),
    (r"x", "K S"),
    (r"(?<=[^aeiouylr])le(?=[sd]?$)", "AH L"),
    (r"(?<=[bctg])re(?=[sd]?$)", "ER"),
    (r"(?<=[td])ed$", "IH D"),
    (r"(?:(?<=[scgxz])|(?<=[cs]h))es$", "IH Z"),
    (r"(?<=..[^aeio])e(?=[sd]?$)|gh|(?<=[aeiou])h(?![aeiouy])", ""),
    (r"(?<=[aeouybdglmnrvw])(?<![aiu])s$", "Z"),
    (r"eau(?:x$)?|o[aw]|oe$|o$|o(?=ld)|o" + _SILENT_E, "OW"),
    (r"igh|i(?=[nl]d$)|[iy]" + _SILENT_E, "AY"),
    (r"ous$", "AH S"),
    (r"ough|a[uw]|a(?=ll$)|o(?=r)", "AO"),
    (r"[eiu]r(?![aeiouyr])", "ER"),
    (r"eigh|ey(?!$)|a[iy]|a" + _SILENT_E, "EY"),
    (r"e[ae](?!$)|ie(?!n|t|r$|l$)|e[eyi]|[ao]e|[iy]$|[ei](?=[aeou])|e" + _SILENT_E, "IY"),
    (r"oo|e[uw]|ue$|ui|u(?=[aeo])|u$|u" + _SILENT_E, "UW"),
    (r"o[iy]", "OY"),
    (r"ou", "AW"),
    (r"a$|u", "AH"),
    (r"a(?=r)|o", "AA"),
    (r"a", "AE"),
    (r"e", "EH"),
    (r"[iy]", "IH"),
    (r"h", "HH"),
)
_SPELLING = re.compile("|".join(f"({pattern})" for pattern, _ in _SOUNDS) + "|([a-z])")
_DOUBLED = re.compile(r"\b([^AEIOU ]\w?) \1\b")

# Italian and Greek sound a final e; Bellamonte and Ariadne show which endings suggest them.
_SOUNDED_E = re.compile(
    r"(?:[aeo]nte|[aeiou].*(?:dne|ope|ione|cce|che|phe|ore|ese|[ae]les|cles|[ai]des))$"
)
_MAYBE_SOUNDED_E = re.compile(r"[aeiou].*[aeiou][^aeiou]{1,2}es?$")
_LAST_STRESSED = re.compile(r"(?:ette|elle|esse|ique|oon|eer|ee|aire|esque|eur|oise|ieu|aise)$")
_THIRD_LAST_STRESSED = re.compile(
    r"(?:[ie][aou][nsm]?|ious|eous|[ie]ty|ify|ical|i[cd][oa]|[iu]l(?:o|a|us)|[oa]l[oa]|icus)$"
)
_SECOND_LAST_STRESSED = re.compile(r"(?:[aoi]|[aeiou]s|um|ic|[st]ion|ian)$")
_PREFIX = re.compile(r"(?:a(?=[^aeiou][aeiou]|(.)\1)|be|con|com|de|dis|e[mnx]|for|i[mn]|mis|re|un)")


def is_vowel(phone: str) -> bool:
    return phone[0] in "AEIOU"


def guess(word: str) -> tuple[str, ...]:
    """Likely pronunciations of a plain word, best first, written as CMUdict writes them."""
    word = word.replace("'", "")
    silent = _sounds(word)
    sounded = _sounds(re.sub("e(s?)$", r"i\1", word))
    if _SOUNDED_E.search(word):
        greek = word.endswith(("ope", "ione", "es"))
        return _stressed(sounded, -3 if greek else -2), _stressed(silent, -1)
    guesses = [_stressed(silent, place) for place in _places(word, sum(map(is_vowel, silent)))]
    if _MAYBE_SOUNDED_E.search(word):
        guesses.append(_stressed(sounded, -2))
    return tuple(dict.fromkeys(guesses))


def _sounds(word: str) -> list[str]:
    phones = []
    for found in _SPELLING.finditer(word):
        rule = (found.lastindex or 0) - 1
        phones.append(_SOUNDS[rule][1] if rule < len(_SOUNDS) else found[0][0].upper())
    sounds = _DOUBLED.sub(r"\1", " ".join(phones)).split()
    return sounds if any(map(is_vowel, sounds)) else [*sounds[:1], "EH", *sounds[1:]]


def _places(word: str, syllables: int) -> tuple[int, ...]:
    """Where the stress may fall, counted from the end."""
    if _LAST_STRESSED.search(word):
        return -1, -2
    if syllables == 2:
        return (-1, -2) if _PREFIX.match(word) and word[-1] not in "aoiy" else (-2, -1)
    if _THIRD_LAST_STRESSED.search(word) and not re.search("[tc]i(?:on|an|ous)$", word):
        return -3, -2
    if _SECOND_LAST_STRESSED.search(word) or (syllables == 3 and _PREFIX.match(word)):
        return -2, -3
    return -3, -2


def _stressed(phones: list[str], place: int) -> str:
    vowels = [index for index, phone in enumerate(phones) if is_vowel(phone)]
    stress = vowels[max(place, -len(vowels))]
    return " ".join(
        phone + ("1" if index == stress else "0") if index in vowels else phone
        for index, phone in enumerate(phones)
    )
