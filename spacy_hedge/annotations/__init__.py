"""How results lie on a Doc, and the extensions that read them: the only code that knows the storage."""

from . import extensions
from .records import CUE_TYPES, LABELS, STATUSES, UNTYPED, CueRecord, Pieces, Prediction, TupleRecord, Verdict
from .store import CUES, TUPLES, add_tuple, cue_records, set_cues, set_tuples, tuple_records
from .views import Part, Tuple

__all__ = [
    "CUES",
    "CUE_TYPES",
    "LABELS",
    "STATUSES",
    "TUPLES",
    "UNTYPED",
    "CueRecord",
    "Part",
    "Pieces",
    "Prediction",
    "Tuple",
    "TupleRecord",
    "Verdict",
    "add_tuple",
    "cue_records",
    "set_cues",
    "set_tuples",
    "tuple_records",
]

extensions.register()
