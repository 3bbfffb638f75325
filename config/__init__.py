"""Settings, and the wiring that joins the parts into one site."""
