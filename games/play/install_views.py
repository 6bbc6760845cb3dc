"""What lets a phone put the site on its home screen and reopen a match without a network."""

from pathlib import Path

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from games import access

SCRIPTS = Path(__file__).parent.parent / "static" / "games" / "js"


@access.anyone
@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"games/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    content = {
        "name": "Wippen",
        "start_url": "/",
        "display": "standalone",
        "theme_color": "#14532d",
        "background_color": "#14532d",
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


@access.anyone
@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker serves only addresses below its own, so this one cannot be a static file."""
    script = (SCRIPTS / "worker.js").read_text(encoding="utf-8")
    return HttpResponse(
        script, content_type="text/javascript", headers={"Cache-Control": "no-cache"}
    )
