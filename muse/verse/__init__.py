"""The judge of text: scansion, rhyme, quotation, allusion and wordplay. Data loads on first use."""

from muse.verse.allusion import Allusion, find_allusions
from muse.verse.judgement import Judgement, Line, judge
from muse.verse.quotation import Quotation, find_quotations
from muse.verse.rhyme import lines_rhyme, rhymes
from muse.verse.scansion import ScannedWord, Scansion, scan
from muse.verse.stress import stress_patterns
from muse.verse.wordplay import Wordplay, find_wordplay

__all__ = [
    "Allusion",
    "Judgement",
    "Line",
    "Quotation",
    "ScannedWord",
    "Scansion",
    "Wordplay",
    "find_allusions",
    "find_quotations",
    "find_wordplay",
    "judge",
    "lines_rhyme",
    "rhymes",
    "scan",
    "stress_patterns",
]
