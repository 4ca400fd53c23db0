"""The story of a game of The Great Bard. It is told from public events alone."""
