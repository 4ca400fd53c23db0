"""Who fills a seat: bots that choose moves, and voices that speak cues."""
