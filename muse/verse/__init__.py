"""The judge of text: scansion, rhyme, quotation, allusion and wordplay. Data loads on first use."""

from muse.verse.rhyme import lines_rhyme, rhymes
from muse.verse.scansion import ScannedWord, Scansion, scan
from muse.verse.stress import stress_patterns

__all__ = ["ScannedWord", "Scansion", "lines_rhyme", "rhymes", "scan", "stress_patterns"]
