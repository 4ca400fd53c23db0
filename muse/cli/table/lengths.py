"""How long each game takes one person, as `python -m tools.bench_table` estimates it."""

MINUTES = {
    ("extempore", "short"): 20,
    ("extempore", "standard"): 40,
    ("extempore", "full"): 80,
    ("bard", "short"): 30,
    ("bard", "standard"): 60,
    ("bard", "full"): 120,
    ("thirty-one", ""): 10,
}
