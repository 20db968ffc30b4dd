"""Building trials and judging replies, on every core."""
