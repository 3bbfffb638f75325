"""Box Tower: stop a swinging block on top of the last. Start at `tower`."""
