"""The rules: a small kernel, then a package for each game. No I/O, clock or model."""
