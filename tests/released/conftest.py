collect_ignore = ["samples"]  # its case files are input to these tests
