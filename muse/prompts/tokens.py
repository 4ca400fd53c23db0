"""Guessing a prompt's size without the server's tokenizer."""


def estimate(text: str) -> int:
    """One message's tokens, erring high: four letters to a token, and one for any other mark."""
    marks = sum(not (char.isascii() and char.isalpha()) and char != " " for char in text)
    wide = len(text.encode(errors="replace")) - len(text)
    return 5 + (len(text) - marks) // 4 + marks + wide
