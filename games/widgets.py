"""Draws inputs and selects in Python. Django renders two templates for each, and for each option."""

from collections.abc import Mapping
from html import escape
from typing import Any

from django.forms.renderers import DjangoTemplates
from django.http import HttpRequest
from django.utils.html import conditional_escape

INPUTS = {
    f"django/forms/widgets/{kind}.html"
    for kind in ("checkbox", "date", "hidden", "number", "password", "text", "time")
}
SELECT = "django/forms/widgets/select.html"


class Renderer(DjangoTemplates):
    def render(
        self, template_name: str, context: dict[str, Any], request: HttpRequest | None = None
    ) -> str:
        if template_name in INPUTS:
            return _input(context["widget"])
        if template_name == SELECT and not any(name for name, *_ in context["widget"]["optgroups"]):
            return _select(context["widget"])
        return super().render(template_name, context, request)


def _input(widget: Mapping[str, Any]) -> str:
    value = {} if widget["value"] is None else {"value": str(widget["value"])}
    own = {"type": widget["type"], "name": widget["name"], **value}
    return f"<input{_attributes(own | widget['attrs'])}>"


def _select(widget: Mapping[str, Any]) -> str:
    options = "".join(
        f'<option value="{escape(str(option["value"]))}"{_attributes(option["attrs"])}>'
        f"{conditional_escape(option['label'])}</option>"
        for _group, options, _index in widget["optgroups"]
        for option in options
    )
    return f"<select{_attributes({'name': widget['name']} | widget['attrs'])}>{options}</select>"


def _attributes(attributes: Mapping[str, object]) -> str:
    return "".join(
        f" {name}" if value is True else f' {name}="{escape(str(value))}"'
        for name, value in attributes.items()
        if value is not False
    )
