"""Highlighted text for the review page and for notebooks."""
