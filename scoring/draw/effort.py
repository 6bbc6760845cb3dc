"""How long a search may go on. It is counted, never timed, so that every machine stops alike."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(slots=True)
class Effort:
    """The unit is about the work of pricing one swap."""

    left: int
    whole: Effort | None = None

    def spend(self, units: int) -> None:
        self.left -= units
        if self.whole:
            self.whole.spend(units)

    def share(self, parts: int) -> Effort:
        """One of so many equal parts. What it leaves unspent stays with the whole."""
        return Effort(self.left // parts, self)
