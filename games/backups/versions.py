"""A database's version is the list of migrations that it records."""

from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from django.utils.translation import gettext as _

from games.backups.databases import Database
from games.backups.errors import BackupError

Version = frozenset[tuple[str, str]]


def version_of(database: Database) -> Version:
    return frozenset(MigrationRecorder(database).applied_migrations())


def current_version() -> Version:
    migrations = MigrationLoader(None).disk_migrations
    squashed = (key for migration in migrations.values() for key in migration.replaces)
    return frozenset((*migrations, *squashed))


def is_wippen(version: Version) -> bool:
    return any(app == "games" for app, _name in version)


def refuse_newer(version: Version, what: object) -> None:
    if unknown := version - current_version():
        raise BackupError(
            _("%(what)s comes from a newer version (%(migration)s). Upgrade Wippen first.")
            % {"what": what, "migration": ".".join(max(unknown))}
        )


def migrate(database: Database, version: Version) -> None:
    executor = MigrationExecutor(database)
    executor.migrate(_last_steps(executor.loader, version))


def models_at(version: Version) -> list[type[Model]]:
    """Every table as it was at that version, which may be older than the code."""
    loader = MigrationLoader(None)
    state = loader.project_state(_last_steps(loader, version))
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def _last_steps(loader: MigrationLoader, version: Version) -> list[tuple[str, str]]:
    """Each app's last migration: naming an earlier one would undo those after it."""
    return sorted(
        key
        for key, node in loader.graph.node_map.items()
        if key in version
        and not any(child.key in version and child.key[0] == key[0] for child in node.children)
    )
