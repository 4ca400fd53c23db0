"""How things stand, for a screen to set out."""

Rows = list[tuple[str, str]]
"""Each a label and its words. A bar in the words starts a new line."""
