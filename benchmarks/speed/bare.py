"""The yardstick: one Django view with no middleware, under the same server as the site."""

import gc

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpRequest, HttpResponse
from django.urls import path


def bare(request: HttpRequest) -> HttpResponse:
    return HttpResponse("bare")


urlpatterns = [path("", bare)]


def main() -> None:
    # The server's module imports the site's models, so their apps must be installed.
    apps = ["games", "django.contrib.auth", "django.contrib.contenttypes"]
    settings.configure(
        ROOT_URLCONF=__name__,
        MIDDLEWARE=[],
        INSTALLED_APPS=apps,
        AUTH_USER_MODEL="games.Account",
        # Everyone may record in the demo, so the view is served in the same lane as the owner.
        WIPPEN_DEMO=True,
    )
    application = get_wsgi_application()
    from wippen_site.serving.listening import listen
    from wippen_site.serving.server import Server

    with listen("127.0.0.1", 0) as listener:
        server = Server(application, listener)
        print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
        gc.freeze()
        server.run()


if __name__ == "__main__":
    main()
