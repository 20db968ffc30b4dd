"""What `opconform.plugin` loads when it needs it."""
