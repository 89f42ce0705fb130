"""Hedge cues, their weights and their scopes (Kilicoglu & Bergler 2008)."""
