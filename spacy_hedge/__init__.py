"""Tell what a text asserts from what it only speculates."""

from .annotations import Part, Tuple, add_tuple

__all__ = ["Part", "Tuple", "add_tuple"]
