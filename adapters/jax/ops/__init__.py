"""JAX's bindings, one module for each family of ops."""
