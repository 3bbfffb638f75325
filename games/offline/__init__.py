"""A solo room that runs in the player's browser, under Pyodide. Start at `device`."""
