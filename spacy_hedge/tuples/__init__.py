"""Open IE tuples and whether to trust them (Dong et al. 2023)."""
