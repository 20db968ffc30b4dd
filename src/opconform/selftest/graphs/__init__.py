"""The selftest of graphs: a small compiler, which rewrites them legally or with a fault."""
