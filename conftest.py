pytest_plugins = ["opconform.plugin"]
collect_ignore_glob = ["tests/*.yaml", "tests/*.yml"]  # the tests' own case files are data, not checks
