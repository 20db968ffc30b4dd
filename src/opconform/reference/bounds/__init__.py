"""The bounded value, and the precision and conventions that it is computed under."""
