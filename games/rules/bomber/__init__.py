"""Block Bomber: everyone shares one arena. `tick` is the order of play."""
