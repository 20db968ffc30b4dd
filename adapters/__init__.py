"""The shipped adapters. Inside a worker this folder is the package `opconform.adapters`."""
