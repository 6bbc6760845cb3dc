"""Under which name django-axes counts a failed sign-in."""

from collections.abc import Mapping

from django.http import HttpRequest

from scoring.names import fold


def name_tried(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """Every spelling that would sign in to one account shares its ten tries."""
    return fold((credentials or request.POST).get("username") or "")
