"""Which checks run on which targets, and in what order."""
