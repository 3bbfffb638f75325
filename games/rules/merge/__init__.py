"""Blocky Merge: drop numbered blocks, chain equal ones, and clear rows before the stack rises."""
