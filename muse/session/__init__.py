"""Seats a table, runs a game, saves, resumes and undoes."""
