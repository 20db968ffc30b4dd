"""The bindings, a module for each family. `ops.*` by default, since much of `mint.*` has no CPU kernel."""
