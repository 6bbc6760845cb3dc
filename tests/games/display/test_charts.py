from datetime import date
from xml.etree import ElementTree

import pytest
from django.utils import translation

from games.display.charts import MOST_POINTS, DayLabels, Series, line_chart, thinned, ticks_over


def drawn(*series, labels=("1", "2", "3"), **more):
    return ElementTree.fromstring(line_chart(series, x_labels=labels, title='"T"', **more))


def test_values_are_placed_between_round_levels_in_any_language():
    with translation.override("fr"):
        chart = drawn(Series("Anne", [0, 7, 18]))
    assert chart.find(".//polyline").get("points") == "0.0,100.0 50.0,65.0 100.0,10.0"


def test_six_series_differ_by_dash_as_well_as_colour():
    plot = drawn(*(Series(str(n), [n, n, n]) for n in range(6))).find("svg")
    assert len({line.get("stroke-dasharray") for line in plot.iter("polyline")}) == 6
    assert len({group.get("class") for group in plot.iter("g")}) == 6


def test_markup_in_names_and_labels_stays_text():
    chart = drawn(Series("<b>&", [1]), Series("Bruno", [2]), labels=["<i>"])
    assert {"<b>&", "<i>"} <= set(chart.itertext())
    assert chart.find("svg").get("aria-label") == '"T"'


def test_a_long_series_is_thinned_but_keeps_its_ends_and_extremes():
    values = [5] * 5000
    values[1234], values[4321] = 90, -3
    kept = thinned(values)
    assert len(kept) <= MOST_POINTS
    assert {(0, 5), (1234, 90), (4321, -3), (4999, 5)} <= set(kept)


@pytest.mark.parametrize(
    ("low", "high", "levels"),
    [
        (0, 0, [0, 1]),
        (0, 21, [0, 5, 10, 15, 20, 25]),
        (993, 1011, [990, 995, 1000, 1005, 1010, 1015]),
    ],
)
def test_levels_are_round_and_enclose_the_values(low, high, levels):
    assert list(ticks_over(low, high)) == levels


def test_the_baseline_is_in_view():
    assert (
        drawn(Series("A", [8, 9, 10]), baseline=0).find(".//*[@class='base']").get("y1") == "100.0%"
    )


def test_days_are_labelled_once_each_and_by_month_over_a_long_time():
    def labels(*days):
        chart = drawn(Series("Anne", [1] * len(days)), labels=DayLabels(days))
        return [text.text for text in chart.iter("text") if text.get("dy") == "1.5em"]

    spring = date(2024, 3, 1)
    assert labels(None, spring, spring) == ["No date", "1 Mar"]
    assert labels(spring, date(2025, 1, 9)) == ["Mar 2024", "Jan 2025"]


def test_no_values_make_no_chart():
    assert line_chart([Series("Anne", [])], x_labels=[], title="T") == ""
