"""What a run is asked to do, and how each backend's worker is started."""
