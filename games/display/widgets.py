"""Draws inputs and selects in Python. Django renders two templates for each, and each option."""

from collections.abc import Mapping
from html import escape
from typing import Any

from django.forms import BoundField, ChoiceField
from django.forms.renderers import DjangoTemplates
from django.http import HttpRequest
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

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


def draw_options(field: BoundField) -> SafeString:
    """For a select whose own tag a template writes."""
    assert isinstance(field.field, ChoiceField)
    chosen = str(field.value())
    return SafeString(
        "".join(
            _option(value, label, {"selected": str(value) == chosen})
            for value, label in field.field.widget.choices
        )
    )


def _input(widget: Mapping[str, Any]) -> str:
    value = {} if widget["value"] is None else {"value": str(widget["value"])}
    own = {"type": widget["type"], "name": widget["name"], **value}
    return f"<input{_attributes(own | widget['attrs'])}>"


def _select(widget: Mapping[str, Any]) -> str:
    options = "".join(
        _option(option["value"], option["label"], option["attrs"])
        for _group, options, _index in widget["optgroups"]
        for option in options
    )
    return f"<select{_attributes({'name': widget['name']} | widget['attrs'])}>{options}</select>"


def _option(value: object, label: Any, attributes: Mapping[str, object]) -> str:
    start = f'<option value="{escape(str(value))}"{_attributes(attributes)}>'
    return f"{start}{conditional_escape(label)}</option>"


def _attributes(attributes: Mapping[str, object]) -> str:
    return "".join(
        f" {name}" if value is True else f' {name}="{escape(str(value))}"'
        for name, value in attributes.items()
        if value is not False
    )
