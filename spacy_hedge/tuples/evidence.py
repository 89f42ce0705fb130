"""What speaks against taking a predicate as a fact."""

from typing import NamedTuple

from ..syntax.tree import Node


class Doubt(NamedTuple):
    """Why a predicate is not asserted, and the label that fits, if one does."""

    reason: str
    label: str | None = None


CUE = Doubt("cue", "might")
QUESTION = Doubt("question", "might")
WISH = Doubt("wish", "might")
PLAN = Doubt("plan", "will")
COMMAND = Doubt("command", "should")
# These make no fact either, but people who label tuples give three in four of them no modal.
ALTERNATIVE = Doubt("alternative")
UNREALISED = Doubt("unrealised")
PURPOSE = Doubt("purpose")
ABILITY = Doubt("ability")


class Evidence(NamedTuple):
    """`cues` holds the offsets at which cues start. `source` is empty for a quotation with no speaker."""

    modal: str | None = None
    doubt: Doubt | None = None
    cues: tuple[int, ...] = ()
    condition: list[Node] | None = None
    source: list[Node] | None = None
    negated: bool = False

    def within(self, outer: "Evidence") -> "Evidence":
        """This evidence, filled in from that of an enclosing clause. Two negations cancel."""
        if outer is NONE:
            return self
        if self is NONE:
            return outer
        return Evidence(
            self.modal or outer.modal,
            self.doubt or outer.doubt,
            (outer.cues + self.cues)[-MAX_CUES:],
            self.condition or outer.condition,
            self.source if self.source or outer.source is None else outer.source,
            self.negated != outer.negated,
        )

    @property
    def is_unreal(self) -> bool:
        return bool(self.modal or self.doubt or self.condition)

    def affirmed(self) -> "Evidence":
        return self._replace(negated=False) if self.negated else self


NONE = Evidence()
MAX_CUES = 16  # A tuple names the nearest cues that govern it.
