"""Cases: loading, validating and expanding them into checks."""
