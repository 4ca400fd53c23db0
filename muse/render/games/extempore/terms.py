"""Words that the events and the questions share."""

FIGHTS = {"duel": "duel", "wit": "battle of wits"}
