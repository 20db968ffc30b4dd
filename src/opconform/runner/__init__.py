"""Running checks on backends."""
