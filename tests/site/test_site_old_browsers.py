"""Every style sheet and script works in Safari 15.4, Chrome 100 and Firefox 115."""

import re
from pathlib import Path

import pytest
from django.template import Context, Template

import games
from tests.site.old_browsers import css_faults, script_faults

STATIC = Path(games.__file__).parent / "static" / "games"
HAS = "@supports selector(:has(*))"


def own(pattern):
    files = sorted(file for file in STATIC.rglob(pattern) if "vendor" not in file.parts)
    assert files
    return pytest.mark.parametrize("file", files, ids=lambda file: file.name)


@own("*.css")
def test_a_style_sheet_has_its_fallbacks(file):
    assert list(css_faults(file.read_text("utf-8"))) == []


@own("*.js")
def test_a_script_uses_nothing_that_is_missing(file):
    assert list(script_faults(file.read_text("utf-8"))) == []


def test_pico_loses_only_the_width_of_a_label_and_what_no_page_uses():
    faults = css_faults((STATIC / "vendor" / "pico.green.min.css").read_text("utf-8"))
    unused = re.compile(r"\[role=group\]|details\.dropdown")
    assert [f for f in faults if not unused.match(f)] == ["label:has([type=checkbox],[type=radio])"]


def test_htmx_is_version_2_since_4_is_reported_not_to_run_on_ios_15():
    tag = Template("{% load django_htmx %}{% htmx_script %}").render(Context())
    assert re.search(r"/htmx(-2)?(\.min)?\.js", tag)


@pytest.mark.parametrize(
    ("lone", "mended"),
    [
        ("a { height: 100dvh; height: 100vh }", "a { height: 100vh; height: 100dvh }"),
        ("a { text-decoration: underline 2px }", "a { text-decoration: none !important }"),
        ('a::after { content: "x" / "" }', 'a::after { content: "x"; content: "x" / "" }'),
        ("a { --c: red; --c: color-mix(in srgb, red, tan) }", "a { --c: red }"),
        (
            "a { color: red; color: color-mix(in srgb, var(--c), tan) }",
            "@supports (color: color-mix(red, tan)) { a { color: color-mix(var(--c), tan) } }",
        ),
        ("a { rotate: 1deg }", "a { transform: rotate(1deg) }"),
        ("a { user-select: all }", "a { -webkit-user-select: all; user-select: all }"),
        ("a:has(b) { top: 0 }", HAS + " { a:has(b, i) { top: 0 } }"),
        (HAS + " { i, a:has(b) { top: 0 } }", "/* a:has(b) { } */ i { top: 0 }"),
        ("@media (scripting: none) { a { top: 0 } }", "@media print { a { top: 0 } }"),
        ("@media (width < 9rem) { a { top: 0 } }", "@media (max-width: 9rem) { a > b { top: 0 } }"),
        ("a { top: 0; b { top: 0 } }", "a b { top: 0 }"),
    ],
)
def test_a_missing_fallback_is_noticed(lone, mended):
    assert (len(list(css_faults(lone))), list(css_faults(mended))) == (1, [])


@pytest.mark.parametrize(
    ("lone", "mended"),
    [
        ("AbortSignal.timeout(9)", "AbortSignal.timeout?.(9)"),
        ("form.requestSubmit()", 'if ("requestSubmit" in form) form.requestSubmit()'),
        ("rows.toSorted()", "[...rows].sort() // not rows.toSorted()"),
        ("new FormData(form, button)", "send(new FormData(form), button)"),
        ('find("form:has(a)")', "seen.has(a)"),
        ("/(?<!a)b/", "/(?<name>a)b/"),
        ("seen.values().map(f)", "Object.values(seen).map(f)"),
    ],
)
def test_a_missing_api_is_noticed(lone, mended):
    assert (len(list(script_faults(lone))), list(script_faults(mended))) == (1, [])
