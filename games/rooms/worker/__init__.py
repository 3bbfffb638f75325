"""One process's share of the rooms: when they run, how they are stored and how they are reached."""
