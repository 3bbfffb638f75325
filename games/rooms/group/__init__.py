"""A room that friends or strangers share for an evening."""
