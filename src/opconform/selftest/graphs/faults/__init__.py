"""What compilers get wrong. Every module here adds the faults that it holds."""
