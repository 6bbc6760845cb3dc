from urllib.parse import urlencode

import pytest


@pytest.fixture
def server(owner_client):
    """Answers the model's requests as the site does."""

    def answer(request):
        if "body" not in request:
            polled = owner_client.get(request["url"], headers={"Accept": "application/json"})
            return polled.json() if polled.status_code == 200 else None
        posted = owner_client.post(
            request["url"],
            urlencode([tuple(pair) for pair in request["body"]]),
            content_type="application/x-www-form-urlencoded",
            headers=request["headers"],
        )
        assert "Wippen-Outcome" in posted, (posted.status_code, request)
        return posted.json()

    return answer
