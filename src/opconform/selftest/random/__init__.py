"""The selftest of the checks that draw random numbers."""
