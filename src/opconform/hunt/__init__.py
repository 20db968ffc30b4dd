"""`opconform hunt`: make up graphs, and keep the few that show distinct defects."""
