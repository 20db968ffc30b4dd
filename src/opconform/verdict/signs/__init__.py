"""What one failure's numbers say about its cause."""
