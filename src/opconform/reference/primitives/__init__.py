"""What definitions are written in. Each has a value, an error bound and a derivative."""
