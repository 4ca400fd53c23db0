"""The terminal table: what people see and type while a game is played."""
