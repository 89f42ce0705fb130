"""How likely a tuple is to be well formed. It says nothing of whether the tuple is true."""

from .extraction import Frame

_BY_KIND = {"ROOT": 0.17, "conj": 0.17, "ccomp": -0.04, "apposition": -0.08}
_WITHOUT_OWN_SUBJECT = -0.06


def confidence(frame: Frame) -> float:
    """A linear estimate of the tuple's precision. The weights are a rounded least-squares fit on CaRB dev."""
    objects = frame.objects
    value = 0.75 + _BY_KIND.get(frame.kind, _WITHOUT_OWN_SUBJECT if frame.kind.endswith("subject") else 0.0)
    value -= 0.05 * max(len(objects) - 2, 0) if objects else 0.56
    value -= 0.008 * (min(sum(map(len, objects)), 40) + min(len(frame.subject), 30))
    return round(max(value, 0.01), 2)
