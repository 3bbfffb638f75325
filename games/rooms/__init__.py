"""Live play. Start at `protocol` for what is said, and at `room` for what it does."""
