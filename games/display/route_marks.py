"""What the server must know of a route before its view runs, marked on the view itself."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from django.urls import Resolver404, resolve

V = TypeVar("V", bound=Callable[..., Any])


class Mark(Enum):
    # Asked over and over, with the `version` that the page has seen.
    POLLED = auto()
    TAKES_UPLOADS = auto()


def marked(*marks: Mark) -> Callable[[V], V]:
    def decorate(view: V) -> V:
        view.route_marks = frozenset(marks)  # type: ignore[attr-defined]
        return view

    return decorate


def marks_at(path: str) -> frozenset[Mark]:
    try:
        return getattr(resolve(path).func, "route_marks", frozenset())
    except Resolver404:
        return frozenset()
