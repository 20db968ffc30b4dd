"""A frozen corpus, for simulators and boards that cannot run a worker: export it, and judge what comes back."""
