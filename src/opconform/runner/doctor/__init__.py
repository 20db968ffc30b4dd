"""What `doctor` finds out about an adapter."""
