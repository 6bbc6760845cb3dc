from django.core.management import CommandError


class BackupError(CommandError):
    """Why a backup cannot be made or used, in one translated line."""
