"""What a play is about: plots, facts and who knows them, and the cue for each speech."""
