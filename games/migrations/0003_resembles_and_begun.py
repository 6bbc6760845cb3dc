import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_revision_actions"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="begun",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="resembles",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.player",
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
    ]
