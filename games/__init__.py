"""Rules, live rooms, players and levels."""
