"""The steps of `project.yml`: `python -m spacy_hedge.workflow --help`."""
