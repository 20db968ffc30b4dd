"""Further calls that settle whose fault a failure is, and whether a refusal means anything."""
