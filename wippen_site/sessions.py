"""Django's sessions in the database, read without compiling a query for every request."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.ledger.rows import find_one


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        session = find_one(Session, session_key=self.session_key)
        if session and session.expire_date > timezone.now():
            return session
        self._session_key = None
        return None
