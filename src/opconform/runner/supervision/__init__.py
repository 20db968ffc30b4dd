"""Worker processes: talking to them, and getting an answer although they crash or hang."""
