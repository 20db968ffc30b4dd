"""NumPy's bindings, one module for each family of ops, and one for what SciPy adds."""
