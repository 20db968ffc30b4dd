"""From a failing check to the smallest case that fails the same way, and a script for a bug report."""
