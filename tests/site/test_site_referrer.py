"""Under `Referrer-Policy: no-referrer` a browser does not say where a form came from."""

import pytest
from django.test import Client


@pytest.mark.parametrize(
    ("headers", "secure", "named", "not_named"),
    [
        ({"Origin": "null"}, False, "Referrer-Policy", "WIPPEN_URL"),
        ({"Origin": "null"}, True, "Referrer-Policy", "WIPPEN_URL"),
        ({}, True, "Referrer-Policy", "cookies"),
        ({"Origin": "https://wippen.example"}, False, "WIPPEN_URL", "Referrer-Policy"),
        ({}, False, "cookies", "Referrer-Policy"),
    ],
)
def test_a_refused_form_names_its_own_cause(headers, secure, named, not_named):
    page = Client(enforce_csrf_checks=True).post("/sign-in/", headers=headers, secure=secure)
    assert (page.status_code, named in page.text, not_named in page.text) == (403, True, False)
