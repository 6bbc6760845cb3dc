"""Who sits where in the rounds of a club evening. See docs/draw.md."""

from scoring.draw.checks import CannotDraw, Cause
from scoring.draw.evening import Evening, Round, Sides
from scoring.draw.planning import draw_by_standing, draw_mixed

__all__ = ["CannotDraw", "Cause", "Evening", "Round", "Sides", "draw_by_standing", "draw_mixed"]
