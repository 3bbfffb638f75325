"""Pages, and the client that draws the games."""
