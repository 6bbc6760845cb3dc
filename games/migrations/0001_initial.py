import uuid

import django.db.models.deletion
import django.db.models.expressions
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.clubs


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Account",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                ("username", models.CharField(max_length=60, unique=True, verbose_name="name")),
                ("folded", models.TextField(editable=False, unique=True)),
                ("is_superuser", models.BooleanField(default=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("slug", models.SlugField(max_length=60, unique=True)),
                ("time_zone", models.CharField(default="Europe/Brussels", max_length=64)),
                ("rules", models.JSONField()),
                ("end", models.CharField(default="open", max_length=20)),
                ("public", models.BooleanField(default=False)),
                ("simulated", models.BooleanField(default=False)),
                ("changes", models.PositiveBigIntegerField(default=0)),
                ("mark", models.CharField(default=games.models.clubs.new_secret, max_length=24)),
            ],
        ),
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("undone", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imports",
                        to="games.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uuid", models.UUIDField(default=uuid.uuid4)),
                ("sequence", models.PositiveIntegerField()),
                ("day", models.DateField(null=True)),
                ("time", models.DateTimeField(null=True)),
                ("title", models.CharField(blank=True, max_length=200)),
                ("note", models.TextField(blank=True)),
                ("rules", models.JSONField()),
                ("end", models.CharField(max_length=20)),
                (
                    "declared",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("playing", "In play"),
                            ("finished", "Finished"),
                            ("abandoned", "Abandoned"),
                        ],
                        max_length=10,
                    ),
                ),
                ("next_dealer", models.PositiveSmallIntegerField(null=True)),
                ("hidden", models.BooleanField(default=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("fingerprint", models.CharField(blank=True, max_length=80)),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("playing", "In play"),
                            ("finished", "Finished"),
                            ("abandoned", "Abandoned"),
                        ],
                        max_length=10,
                    ),
                ),
                ("order", models.CharField(max_length=24)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="matches",
                        to="games.club",
                    ),
                ),
                (
                    "previous",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rematches",
                        to="games.match",
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="matches",
                        to="games.import",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Manche",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                ("dealer", models.PositiveSmallIntegerField()),
                ("entry", models.JSONField()),
                ("key", models.CharField(max_length=80)),
                ("head", models.CharField(max_length=80)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="manches",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Link",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("keep", "Keep score"),
                            ("watch", "Watch"),
                            ("invite", "Become a member"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=games.models.clubs.new_secret, max_length=24, unique=True
                    ),
                ),
                ("label", models.CharField(blank=True, max_length=60)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("revoked", models.DateTimeField(null=True)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="links",
                        to="games.club",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="links",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("owner", models.BooleanField(default=False)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="games.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Partners",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("players", models.CharField(max_length=64)),
                ("matches", models.IntegerField(default=0)),
                ("wins", models.IntegerField(default=0)),
                ("shared", models.IntegerField(default=0)),
                ("opponents", models.IntegerField(default=0)),
                ("beaten_halves", models.IntegerField(default=0)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="partners",
                        to="games.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("folded", models.TextField()),
                ("guest", models.BooleanField(default=False)),
                ("retired", models.BooleanField(default=False)),
                ("career", models.TextField(blank=True)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="games.club",
                    ),
                ),
                (
                    "merged_into",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="spellings",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("action", models.CharField(max_length=24)),
                ("subject", models.JSONField(default=dict)),
                ("before", models.JSONField(null=True)),
                ("key", models.CharField(max_length=80)),
                ("digest", models.CharField(blank=True, max_length=32)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="revisions",
                        to="games.club",
                    ),
                ),
                (
                    "link",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.link",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="revisions",
                        to="games.match",
                    ),
                ),
                (
                    "undoes",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="undone_by",
                        to="games.revision",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("first_day", models.DateField()),
                ("last_day", models.DateField()),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seasons",
                        to="games.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                ("side", models.PositiveSmallIntegerField()),
                ("counts", models.BooleanField()),
                ("order", models.CharField(max_length=24)),
                ("day", models.DateField(null=True)),
                ("players", models.PositiveSmallIntegerField()),
                ("rank", models.PositiveSmallIntegerField()),
                ("won", models.BooleanField()),
                ("shared", models.BooleanField()),
                ("opponents", models.PositiveSmallIntegerField()),
                ("beaten_halves", models.PositiveSmallIntegerField()),
                ("points", models.PositiveIntegerField()),
                ("manches", models.PositiveSmallIntegerField()),
                ("best_manche", models.PositiveSmallIntegerField()),
                ("detailed", models.PositiveSmallIntegerField()),
                ("wips", models.PositiveSmallIntegerField()),
                ("best_wips", models.PositiveSmallIntegerField()),
                ("from_cards", models.PositiveSmallIntegerField()),
                ("from_suit", models.PositiveSmallIntegerField()),
                ("from_ten", models.PositiveSmallIntegerField()),
                ("from_two", models.PositiveSmallIntegerField()),
                ("from_aces", models.PositiveSmallIntegerField()),
                ("from_wips", models.PositiveSmallIntegerField()),
                ("rating", models.IntegerField(null=True)),
                ("change", models.IntegerField(null=True)),
                ("career", models.TextField(blank=True)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.club",
                    ),
                ),
                (
                    "entered_as",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="seats",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=games.models.clubs.new_secret, max_length=24, unique=True
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                ("data", models.BinaryField()),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="uploads",
                        to="games.club",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["club", "order", "hidden"], name="matches_in_order"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["club", "status", "order"], name="matches_by_status"),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(fields=("club", "uuid"), name="one_match_a_uuid"),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                fields=("club", "sequence"), name="one_match_a_sequence"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("time", None), ("day__isnull", False), _connector="OR"),
                name="a_time_has_a_day",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["playing", "finished", "abandoned"])),
                name="known_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="manche",
            constraint=models.UniqueConstraint(
                fields=("match", "position"), name="one_manche_a_position"
            ),
        ),
        migrations.AddConstraint(
            model_name="manche",
            constraint=models.CheckConstraint(
                condition=models.Q(("dealer__lt", 6), ("position__lt", 200)),
                name="manche_within_limits",
            ),
        ),
        migrations.AddConstraint(
            model_name="link",
            constraint=models.CheckConstraint(
                condition=models.Q(("match", None), ("kind", "watch"), _connector="OR"),
                name="only_watchers_have_a_match",
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("club", "account"), name="member_once"),
        ),
        migrations.AddConstraint(
            model_name="partners",
            constraint=models.UniqueConstraint(fields=("club", "players"), name="partners_once"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("club", "folded"), name="one_player_a_name"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.CheckConstraint(
                condition=models.Q(("merged_into", models.F("id")), _negated=True),
                name="not_merged_into_self",
            ),
        ),
        migrations.AddConstraint(
            model_name="revision",
            constraint=models.UniqueConstraint(fields=("club", "key"), name="one_write_a_key"),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.UniqueConstraint(fields=("club", "name"), name="one_season_a_name"),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.CheckConstraint(
                condition=models.Q(("first_day__lte", models.F("last_day"))),
                name="season_runs_forward",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["club", "order"], name="seats_in_order"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "order"], name="seats_of_a_player"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(
                    ("counts", True),
                    (
                        "opponents__lt",
                        django.db.models.expressions.CombinedExpression(
                            models.F("players"), "-", models.Value(1)
                        ),
                    ),
                ),
                fields=["club", "order"],
                name="seats_of_partners",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("counts", True)),
                fields=["club", "-points", "order", "position"],
                name="seats_by_points",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("counts", True)),
                fields=["club", "-best_manche", "order", "position"],
                name="seats_by_best_manche",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("counts", True)),
                fields=["club", "-best_wips", "order", "position"],
                name="seats_by_best_wips",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("match", "position"), name="one_player_a_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("match", "player"), name="one_seat_a_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("position__lt", 6), ("side__lt", 6)), name="six_seats"
            ),
        ),
    ]
