from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from scoring import limits
from scoring.former_names import former_fold
from scoring.names import fold, tidy


class AccountManager(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        # Phones capitalise the first letter, so a name signs in whatever its case.
        typed = username or ""
        # Of two accounts that only version 1 told apart, one still has its key from then.
        then, now = former_fold(typed), fold(tidy(typed))
        found = sorted(
            self.filter(folded__in=(then, now)),
            key=lambda account: (account.username != typed, account.folded != then),
        )
        if not found:
            raise self.model.DoesNotExist
        return found[0]

    def create_user(self, username: str, password: str, *, is_superuser: bool = False) -> "Account":
        account = self.model(
            username=tidy(username), folded=fold(username), is_superuser=is_superuser
        )
        account.set_password(password)
        account.save()
        return account

    def create_superuser(self, username: str, password: str) -> "Account":
        return self.create_user(username, password, is_superuser=True)


class Account(AbstractBaseUser):
    """Someone who can sign in. The superuser is the site's administrator."""

    username = models.CharField(_("name"), max_length=limits.NAME, unique=True)
    folded = models.TextField(unique=True, editable=False)
    is_superuser = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    objects: ClassVar[AccountManager] = AccountManager()

    USERNAME_FIELD = "username"
