"""The dependency parse as plain Python objects, read from clean text."""
