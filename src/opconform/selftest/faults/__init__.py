"""The faults that are planted."""
