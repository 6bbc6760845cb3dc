"""The site as a WSGI application."""

import os

from django.core.wsgi import get_wsgi_application

from wippen_site.middleware.charsets import with_readable_charsets

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wippen_site.settings.live")
application = with_readable_charsets(get_wsgi_application())
