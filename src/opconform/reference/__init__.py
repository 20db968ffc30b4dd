"""The project's own account of what each op computes, and of how much rounding may change it."""
