"""Block Slide: a block slides over ice until a wall stops it, and must stop on the goal."""
