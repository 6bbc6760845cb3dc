import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_resembles_and_begun"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="table",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="totals",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="stays",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="season",
            name="best",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="season",
            name="by_evenings",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="season",
            name="for_coming",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="season",
            name="gives",
            field=models.CharField(
                choices=[
                    ("points", "its points"),
                    ("wins", "its wins"),
                    ("places", "points for the place"),
                ],
                default="points",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="least_evenings",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="season",
            name="least_matches",
            # The seasons that exist keep their minimum, so that no title changes hands.
            field=models.PositiveSmallIntegerField(null=True, default=5),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="season",
            name="left_out",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="season",
            name="place_points",
            field=models.JSONField(default=list),
        ),
        migrations.AlterField(
            model_name="link",
            name="kind",
            field=models.CharField(
                choices=[
                    ("keep", "Keep score"),
                    ("watch", "Watch"),
                    ("invite", "Become a member"),
                    ("evening", "Keep score at one evening"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="revision",
            name="action",
            field=models.CharField(
                choices=[
                    ("start", "Start"),
                    ("join", "Join"),
                    ("manche", "Manche"),
                    ("moves", "Moves"),
                    ("correct", "Correct"),
                    ("insert", "Insert"),
                    ("remove", "Remove"),
                    ("dealer", "Dealer"),
                    ("details", "Details"),
                    ("finish", "Finish"),
                    ("abandon", "Abandon"),
                    ("reopen", "Reopen"),
                    ("hide", "Hide"),
                    ("unhide", "Unhide"),
                    ("undo", "Undo"),
                    ("totals", "Totals"),
                    ("late", "Late"),
                    ("take-late", "Take Late"),
                    ("evening", "Evening"),
                    ("import", "Import"),
                    ("undo-import", "Undo Import"),
                    ("demo", "Demo"),
                    ("found", "Found"),
                    ("settings", "Settings"),
                    ("make-link", "Make Link"),
                    ("revoke-link", "Revoke Link"),
                    ("add-member", "Add Member"),
                    ("remove-member", "Remove Member"),
                    ("hand-over", "Hand Over"),
                    ("add-player", "Add Player"),
                    ("edit-player", "Edit Player"),
                    ("remove-player", "Remove Player"),
                    ("merge", "Merge"),
                    ("unmerge", "Unmerge"),
                    ("resemblance", "Resemblance"),
                    ("season-add", "Season Add"),
                    ("season-change", "Season Change"),
                    ("season-remove", "Season Remove"),
                ],
                max_length=24,
            ),
        ),
        migrations.CreateModel(
            name="Evening",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("title", models.CharField(blank=True, max_length=60)),
                ("table_size", models.PositiveSmallIntegerField(default=4)),
                (
                    "sides",
                    models.CharField(
                        choices=[
                            ("alone", "each alone"),
                            ("drawn_partners", "partners drawn in every round"),
                            ("fixed_pairs", "fixed pairs"),
                        ],
                        default="alone",
                        max_length=20,
                    ),
                ),
                ("planned_rounds", models.PositiveSmallIntegerField(default=3)),
                ("rules", models.JSONField()),
                ("end", models.CharField(default="4 manches", max_length=20)),
                ("by_standing", models.BooleanField(default=False)),
                ("sit_out", models.BooleanField(default=False)),
                ("by_wins", models.BooleanField(default=False)),
                ("pairs", models.JSONField(default=list)),
                ("plan", models.JSONField(default=list)),
                ("closed", models.BooleanField(default=False)),
                ("hidden", models.BooleanField(default=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="evenings",
                        to="games.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("present", models.BooleanField(default=True)),
                ("rank", models.PositiveSmallIntegerField(null=True)),
                ("points", models.TextField(blank=True)),
                ("wins", models.TextField(blank=True)),
                ("line", models.PositiveSmallIntegerField(null=True)),
                (
                    "entered_as",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="attendances",
                        to="games.player",
                    ),
                ),
                (
                    "evening",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendances",
                        to="games.evening",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="link",
            name="evening",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="links",
                to="games.evening",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="evening",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="matches",
                to="games.evening",
            ),
        ),
        migrations.CreateModel(
            name="LateSave",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("after", models.CharField(blank=True, max_length=80)),
                ("lineup", models.CharField(max_length=80)),
                ("manches", models.JSONField()),
                ("waiting", models.BooleanField(default=True)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="late_saves",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("out", models.JSONField(default=list)),
                ("leavers", models.JSONField(default=list)),
                ("replaced", models.BooleanField(default=False)),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="games.evening",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="round",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="matches",
                to="games.round",
            ),
        ),
        migrations.AddIndex(
            model_name="evening",
            index=models.Index(fields=["club", "day"], name="evenings_by_day"),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.UniqueConstraint(fields=("evening", "player"), name="came_once"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                condition=models.Q(("replaced", False)),
                fields=("evening", "number"),
                name="round_drawn_once",
            ),
        ),
    ]
