"""A match as it is played in a room: its clock, its frames and its journal."""
