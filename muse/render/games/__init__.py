"""Each game in plain words: its events, its questions and a seat's standing."""
