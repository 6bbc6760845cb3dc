import re
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from scoring import limits
from scoring.entries import Manche, Points, Record
from scoring.notation import write_record
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests.evenings import play, url
from tests.files import NOTEBOOK, bring_in, careers


def test_a_notebook_comes_in_without_javascript(owners_phone, club):
    play(club, ("Annie", "Bruno"))
    page = owners_phone(java_script_enabled=False)
    page.goto("/c/kroon/import/")
    file = {"name": "old.csv", "mimeType": "text/csv", "buffer": NOTEBOOK.encode()}
    page.get_by_label("A file").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Did you mean Annie?").select_option(label="The club's Annie")
    page.get_by_label("A new match starts").select_option("row")
    page.get_by_role("button", name="Read it again").click()
    page.get_by_role("button", name="Import 3 matches").click()
    expect(page.get_by_text("Added 3 matches.")).to_be_visible()
    assert careers(club)["Annie"][0].matches == 3


@pytest.mark.parametrize("plain", [False, True])
def test_the_result_is_copied_also_over_plain_http(owners_phone, club, plain):
    match = play(club, manches=[(6, 5)], finish=True)
    page = owners_phone(plain=plain)
    page.goto(url("match-share", match))
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    page.goto("/c/kroon/import/")
    page.locator("textarea").press("Control+V")
    expect(page.locator("textarea")).to_have_value(re.compile("🏆 Anne: 6\n2. Bruno: 5"))


@pytest.mark.parametrize(
    ("seating", "manches"),
    [
        (Seating.singles(4), 8),
        (Seating.partners(6, 3), 8),
        (Seating.partners(6, 3), 20),
        (Seating.singles(6), 40),
        (Seating.singles(6), limits.MANCHES),
    ],
)
def test_a_match_prints_on_one_page(phone, club, seating, manches):
    names = tuple(f"{n} {'Van den Wouwer ' * 4}"[: limits.NAME] for n in range(seating.players))
    logs = [Manche(0, simulate_log(Random(seed), 0, seating, CLASSIC)) for seed in range(8)]
    bare = Manche(0, Points((10,) * len(seating.sides)))
    record = Record(names, seating, (*logs, *[bare] * (manches - len(logs))))
    title, note = "A long evening " * 13, "A long story.\n" * (limits.NOTE // 14)
    bring_in(club, write_record(replace(record, title=title.strip(), note=note)))
    phone.goto(url("match-share", club.matches.get()))
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", phone.pdf(format=paper))) == 1
    phone.set_viewport_size({"width": 700, "height": 900})
    phone.emulate_media(media="print")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 700
