"""The games, as plain Python: no Django, sockets, clock or files. Start at `contract`."""
