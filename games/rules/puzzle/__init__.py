"""Block Puzzle: place three pieces at a time, and clear rows, columns and squares."""
