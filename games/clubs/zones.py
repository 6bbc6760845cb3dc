"""The time zones that a club may have."""

from functools import cache
from zoneinfo import available_timezones

from games.ledger.refusals import Refused
from scoring.phrases import phrase

AREAS = "Africa America Antarctica Arctic Asia Atlantic Australia Europe Indian Pacific UTC"


@cache
def zone_names() -> dict[str, str]:
    """Each zone's key, with its name for the page."""
    zones = (zone for zone in available_timezones() if zone.partition("/")[0] in AREAS.split())
    return {zone: zone.replace("_", " ") for zone in sorted(zones)}


def check_zone(zone: str) -> None:
    if zone not in zone_names():
        raise Refused("unknown_zone", phrase("There is no time zone “{zone}”.", zone=zone))
