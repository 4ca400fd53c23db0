"""The story of a game of Play Extempore: what an AI Playwright casts, plots and directs."""
