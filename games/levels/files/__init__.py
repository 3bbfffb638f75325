"""Level files: JSON for any level or pack, and a plain text grid for some games."""
