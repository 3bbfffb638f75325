"""A backup is a SQLite database of the whole site, so migrations bring an old one up to date."""
