"""Levels and packs: their rows, their files and their editor."""
