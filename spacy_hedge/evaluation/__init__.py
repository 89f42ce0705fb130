"""Measures, baselines and the tables that report them."""
