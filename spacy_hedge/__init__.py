"""Tell what a text asserts from what it only speculates."""

from .annotations import Part, Tuple, add_tuple
from .loading import load
from .report.highlighting import highlight
from .tuples.alignment import align_tuple, label_extractions
from .tuples.outside import Extraction, read_extractions

__all__ = [
    "Extraction",
    "Part",
    "Tuple",
    "add_tuple",
    "align_tuple",
    "highlight",
    "label_extractions",
    "load",
    "read_extractions",
]
