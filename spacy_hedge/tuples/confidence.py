"""How likely a tuple is to be well formed. It says nothing of whether the tuple is true."""

from .extraction import Frame


def confidence(frame: Frame) -> float:
    return 0.5
