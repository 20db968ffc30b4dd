"""One short definition per op, a module per family."""
