import re

import pytest
from django.urls import get_resolver

from games.models import Account
from tests.games.visitors import routes_in

ROUTES = [
    route
    for route in routes_in(get_resolver())
    if route.lookup_str.startswith(("games.accounts.", "games.clubs."))
    and "pk" in route.pattern.converters
]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_an_id_beyond_the_databases_range_leads_nowhere(owner_client, client, route):
    Account.objects.update(is_superuser=True)
    for pk in (str(2**31), str(2**63), str(10**22), "9" * 5000):
        address = "/" + re.sub("<.*?>", "kroon", str(route.pattern).replace("<int:pk>", pk))
        for ask in (owner_client.get, owner_client.post, client.get, client.post):
            assert ask(address).status_code in (302, 403, 404, 405)
