"""Times every feature beside `en_core_web_sm`: `python -m benchmarks --help`."""
