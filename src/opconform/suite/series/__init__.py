"""Series: the entries of `probes` that the ops of one kind have in common, under one name."""
