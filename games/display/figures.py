"""Exact fractions, as a page shows them."""

from decimal import Decimal
from fractions import Fraction
from math import floor

from django.utils.formats import get_format


def rounded(value: Fraction) -> Decimal:
    """To at most one decimal, with a half going up as it does on paper."""
    return Decimal(floor(value * 10 + Fraction(1, 2))) / 10


def figure(value: Fraction) -> str:
    if value.denominator == 1:
        return str(value.numerator)
    return str(rounded(value)).replace(".", get_format("DECIMAL_SEPARATOR"))
