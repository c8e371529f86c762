import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import classroom.models.classes
import classroom.models.invitations
import classroom.models.rounds
import classroom.models.school
import classroom.models.users


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                (
                    "role",
                    models.CharField(choices=[("pupil", "Pupil"), ("teacher", "Teacher")], max_length=10),
                ),
                ("is_administrator", models.BooleanField(default=False)),
                ("is_active", models.BooleanField(default=True)),
                ("username", models.CharField(max_length=150, unique=True)),
                ("given_name", models.CharField(max_length=100)),
                ("family_name", models.CharField(blank=True, max_length=100)),
                ("screen_name", models.CharField(max_length=210)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("session_number", models.PositiveIntegerField(default=0)),
                ("email", models.EmailField(blank=True, max_length=254)),
                ("roster_id", models.CharField(blank=True, db_index=True, max_length=64)),
                ("archived_at", models.DateTimeField(blank=True, null=True)),
                (
                    "sign_in_seed",
                    models.CharField(default=classroom.models.users.new_sign_in_seed, max_length=32),
                ),
                ("wrong_guesses", models.PositiveSmallIntegerField(default=0)),
                ("locked_until", models.DateTimeField(blank=True, null=True)),
                ("level", models.CharField(blank=True, max_length=10)),
                ("operations", models.CharField(blank=True, max_length=4)),
                ("time_factor", models.FloatField(blank=True, default=1.0, null=True)),
                ("hides_clock", models.BooleanField(default=False)),
                ("reads_aloud", models.BooleanField(default=False)),
                ("large_text", models.BooleanField(default=False)),
                ("high_contrast", models.BooleanField(default=False)),
                ("reduced_motion", models.BooleanField(default=False)),
                ("plays_sounds", models.BooleanField(default=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ClassPuzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("cards", models.JSONField()),
                ("die", models.PositiveSmallIntegerField()),
                ("level", models.CharField(max_length=10)),
                ("operations", models.CharField(max_length=4)),
                ("sharing_seconds", models.PositiveIntegerField()),
                ("is_sharing", models.BooleanField(default=False)),
                ("board_sum", models.TextField(blank=True)),
                ("board_step", models.PositiveSmallIntegerField(default=0)),
                ("board_changed_at", models.DateTimeField(blank=True, null=True)),
                ("bot_seconds", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="CurriculumTag",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=30)),
                ("title", models.CharField(max_length=200)),
                ("skills", models.JSONField(default=list)),
                ("tables", models.JSONField(blank=True, default=list)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="SchoolClass",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                (
                    "code",
                    models.CharField(
                        default=classroom.models.classes.new_class_code, max_length=6, unique=True
                    ),
                ),
                ("year", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "sign_in",
                    models.CharField(
                        choices=[
                            ("pictures", "Name and three pictures"),
                            ("card", "QR card only"),
                            ("password", "Username and password"),
                        ],
                        default="pictures",
                        max_length=10,
                    ),
                ),
                ("is_demo", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("archived_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Enrolment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="enrolments",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Holiday",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=100)),
                ("first_day", models.DateField()),
                ("last_day", models.DateField()),
            ],
            options={
                "ordering": ["first_day", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Repeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("weekdays", models.JSONField()),
                ("at", models.TimeField()),
                ("first_day", models.DateField()),
                ("last_day", models.DateField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="School",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=100)),
                (
                    "time_zone",
                    models.CharField(default=classroom.models.school.server_time_zone, max_length=64),
                ),
                ("language", models.CharField(default="en-gb", max_length=10)),
                ("times_sign", models.CharField(default="×", max_length=1)),
                ("divide_sign", models.CharField(default="÷", max_length=1)),
                ("retention_months", models.PositiveSmallIntegerField(default=24)),
            ],
        ),
        migrations.CreateModel(
            name="Progress",
            fields=[
                ("step", models.PositiveIntegerField(default=0)),
                ("question_json", models.TextField(blank=True)),
                ("asked_at", models.DateTimeField(blank=True, null=True)),
                ("marked_json", models.TextField(blank=True)),
                (
                    "pupil",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="progress",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("mastery_json", models.TextField(blank=True)),
                ("read_to", models.BigIntegerField(default=0)),
                ("weekly_target", models.PositiveSmallIntegerField(default=100)),
                ("answered_in_set", models.PositiveSmallIntegerField(default=0)),
                ("right_in_set", models.PositiveSmallIntegerField(default=0)),
                ("is_hinted", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name_plural": "Progress in practice",
            },
        ),
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "deed",
                    models.CharField(
                        choices=[
                            ("imported", "Imported a class list"),
                            ("saw-cards", "Opened sign-in cards"),
                            ("replaced-card", "Replaced a pupil’s sign-in"),
                            ("unlocked", "Unlocked a pupil"),
                            ("renamed", "Changed a pupil’s name or ID"),
                            ("changed-support", "Changed support settings"),
                            ("enrolled", "Put a pupil in a class"),
                            ("unenrolled", "Took a pupil out of a class"),
                            ("merged", "Merged a duplicate into a pupil"),
                            ("archived", "Archived"),
                            ("restored", "Brought back"),
                            ("exported", "Exported a pupil’s data"),
                            ("erased-pupils", "Erased pupils"),
                            ("erased-class", "Erased a class"),
                            ("erased-old-work", "Erased records past the retention period"),
                            ("renewed-backups", "Replaced all backups"),
                            ("changed-code", "Changed a class code"),
                            ("changed-sign-in", "Changed how a class signs in"),
                            ("moved-up", "Moved a class up"),
                            ("gave-access", "Gave a teacher a class"),
                            ("took-access", "Took a class from a teacher"),
                            ("invited", "Invited a teacher"),
                            ("withdrew-invitation", "Withdrew an invitation"),
                            ("joined", "Made a teacher’s account"),
                            ("changed-account", "Changed their own details"),
                            ("made-reset-link", "Made a link to reset a password"),
                            ("set-password", "Set a new password"),
                            ("promoted", "Made a teacher an administrator"),
                            ("demoted", "Made an administrator a teacher"),
                            ("changed-school", "Changed the school’s settings"),
                        ],
                        max_length=24,
                    ),
                ),
                ("how_many", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="deeds",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="audit_entries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="classroom.schoolclass",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="schoolclass",
            name="pupils",
            field=models.ManyToManyField(
                related_name="classes", through="classroom.Enrolment", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="enrolment",
            name="school_class",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="enrolments",
                to="classroom.schoolclass",
            ),
        ),
        migrations.CreateModel(
            name="Group",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                (
                    "pupils",
                    models.ManyToManyField(blank=True, related_name="groups", to=settings.AUTH_USER_MODEL),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="groups",
                        to="classroom.schoolclass",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                (
                    "seed",
                    models.CharField(
                        default=classroom.models.invitations.new_invitation_seed, max_length=32, unique=True
                    ),
                ),
                ("expires_at", models.DateTimeField()),
                ("teaches_until", models.DateTimeField(blank=True, null=True)),
                (
                    "school_class",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classroom.schoolclass",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="KeepApart",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="kept_apart",
                        to="classroom.schoolclass",
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Lesson",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=100)),
                (
                    "seating",
                    models.CharField(
                        choices=[
                            ("random", "At random"),
                            ("similar", "Similar levels"),
                            ("mixed", "Mixed levels"),
                            ("by-hand", "By hand"),
                        ],
                        default="random",
                        max_length=10,
                    ),
                ),
                ("started_at", models.DateTimeField()),
                ("bell_at", models.DateTimeField(blank=True, null=True)),
                ("moves_on_at", models.DateTimeField(blank=True, null=True)),
                ("waits_for_teacher", models.BooleanField(default=False)),
                ("checked_at", models.DateTimeField(blank=True, null=True)),
                ("paused_at", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("is_try_out", models.BooleanField(default=False)),
                ("is_rehearsal", models.BooleanField(default=False)),
                ("right_sums", models.PositiveIntegerField(default=0)),
                ("counted_at", models.DateTimeField(blank=True, null=True)),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lessons",
                        to="classroom.schoolclass",
                    ),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="lessons_taught",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("monday", models.DateField()),
                ("layout", models.PositiveIntegerField()),
                ("packed_turns", models.BinaryField(default=b"")),
                ("packed_attempts", models.BinaryField(default=b"")),
                (
                    "pupil",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Plan",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=100)),
                ("activities", models.JSONField(blank=True, default=list)),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="plans",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PuzzleSheet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("work", models.JSONField(blank=True, default=dict)),
                ("thinking_since", models.DateTimeField()),
                (
                    "class_puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sheets",
                        to="classroom.classpuzzle",
                    ),
                ),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="puzzle_sheets",
                        to=settings.AUTH_USER_MODEL,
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
                ("skills", models.JSONField(blank=True, default=list)),
                ("tables", models.JSONField(blank=True, default=list)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("class", "The whole class"),
                            ("group", "A group"),
                            ("pupils", "Chosen pupils"),
                        ],
                        default="class",
                        max_length=10,
                    ),
                ),
                ("is_recorded", models.BooleanField(default=True)),
                ("name", models.CharField(blank=True, max_length=100)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("set", "Skills or tables that I choose"),
                            ("adaptive", "Each pupil's own practice"),
                            ("tables-check", "Year 4 tables check (mock)"),
                        ],
                        default="set",
                        max_length=15,
                    ),
                ),
                ("seconds", models.PositiveIntegerField(default=60)),
                ("questions", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("seed", models.PositiveIntegerField(default=classroom.models.rounds.new_seed)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Coming up"),
                            ("open", "Open"),
                            ("closed", "Closed"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("opens_at", models.DateTimeField()),
                ("closes_at", models.DateTimeField()),
                ("opened_at", models.DateTimeField(blank=True, null=True)),
                ("paused_at", models.DateTimeField(blank=True, null=True)),
                ("due_at", models.DateTimeField(blank=True, null=True)),
                ("summary", models.JSONField(blank=True, default=dict)),
                (
                    "group",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rounds",
                        to="classroom.group",
                    ),
                ),
                (
                    "lesson",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rounds",
                        to="classroom.lesson",
                    ),
                ),
                (
                    "pupils",
                    models.ManyToManyField(
                        blank=True, related_name="rounds_set", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "repeat",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rounds",
                        to="classroom.repeat",
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="classroom.schoolclass",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("step", models.PositiveIntegerField(default=0)),
                ("question_json", models.TextField(blank=True)),
                ("asked_at", models.DateTimeField(blank=True, null=True)),
                ("marked_json", models.TextField(blank=True)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("reopened", "Reopened"),
                            ("sitting", "Working"),
                            ("finished", "Finished"),
                            ("unfinished", "Unfinished"),
                            ("absent", "Absent"),
                        ],
                        max_length=10,
                    ),
                ),
                ("seed", models.PositiveIntegerField(default=classroom.models.rounds.new_seed)),
                ("time_factor", models.FloatField(blank=True, default=1.0, null=True)),
                ("is_shared", models.BooleanField(default=False)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("ends_at", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("due_at", models.DateTimeField(blank=True, null=True)),
                ("done", models.PositiveSmallIntegerField(default=0)),
                ("right", models.PositiveSmallIntegerField(default=0)),
                ("wrong", models.PositiveSmallIntegerField(default=0)),
                ("timed_out", models.PositiveSmallIntegerField(default=0)),
                ("is_guessing", models.BooleanField(default=False)),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sittings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sittings",
                        to="classroom.round",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "Timed rounds",
            },
        ),
        migrations.CreateModel(
            name="Stage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                ("kind", models.CharField(max_length=20)),
                ("settings", models.JSONField(blank=True, default=dict)),
                ("seconds", models.PositiveIntegerField()),
                ("began_at", models.DateTimeField(blank=True, null=True)),
                ("ends_at", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "lesson",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stages",
                        to="classroom.lesson",
                    ),
                ),
                (
                    "present",
                    models.ManyToManyField(
                        blank=True, related_name="stages_attended", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.AddField(
            model_name="round",
            name="stage",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="round",
                to="classroom.stage",
            ),
        ),
        migrations.AddField(
            model_name="classpuzzle",
            name="stage",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="puzzle", to="classroom.stage"
            ),
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=40)),
                ("number", models.PositiveSmallIntegerField(default=1)),
                ("snapshot", models.TextField()),
                ("is_recorded", models.BooleanField(default=True)),
                ("started_at", models.DateTimeField()),
                ("due_at", models.DateTimeField(blank=True, null=True)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "lesson",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="classroom.lesson",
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
                ("number", models.PositiveSmallIntegerField()),
                ("has_left", models.BooleanField(default=False)),
                (
                    "partner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="shared_seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="classroom.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LogEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("entry", models.TextField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="classroom.table",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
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
                ("arrived_at", models.DateTimeField()),
                ("seen_at", models.DateTimeField()),
                ("left_at", models.DateTimeField(blank=True, null=True)),
                ("table_number", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "host",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="hosted_attendances",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendances",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "lesson",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendances",
                        to="classroom.lesson",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="attendances",
                        to="classroom.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "activity",
                    models.CharField(
                        choices=[
                            ("nines", "Nutty Nines"),
                            ("warm-up", "Warm-up"),
                            ("puzzle", "Class puzzle"),
                            ("practice", "Practice"),
                            ("round", "Timed round"),
                        ],
                        max_length=10,
                    ),
                ),
                ("at", models.DateTimeField()),
                ("day", models.DateField()),
                ("is_shared", models.BooleanField(default=False)),
                ("sum", models.TextField(blank=True)),
                ("claimed", models.TextField(blank=True)),
                ("value", models.TextField(blank=True)),
                ("outcome", models.CharField(max_length=12)),
                ("skill", models.CharField(max_length=20)),
                ("seconds", models.FloatField()),
                ("left", models.IntegerField(blank=True, null=True)),
                ("operation", models.CharField(blank=True, max_length=1)),
                ("right", models.IntegerField(blank=True, null=True)),
                ("operands", models.JSONField(blank=True, default=list)),
                ("steps", models.JSONField(blank=True, default=list)),
                ("hint", models.PositiveSmallIntegerField(default=0)),
                ("slip", models.CharField(blank=True, max_length=40)),
                (
                    "pupil",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "lesson",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="%(class)ss",
                        to="classroom.lesson",
                    ),
                ),
                (
                    "pack",
                    models.ForeignKey(
                        db_index=False,
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="classroom.pack",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="%(class)ss",
                        to="classroom.table",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "base_manager_name": "objects",
            },
        ),
        migrations.CreateModel(
            name="Teaching",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("expires_at", models.DateTimeField(blank=True, null=True)),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="teachings",
                        to="classroom.schoolclass",
                    ),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="teachings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "activity",
                    models.CharField(
                        choices=[
                            ("nines", "Nutty Nines"),
                            ("warm-up", "Warm-up"),
                            ("puzzle", "Class puzzle"),
                            ("practice", "Practice"),
                            ("round", "Timed round"),
                        ],
                        max_length=10,
                    ),
                ),
                ("at", models.DateTimeField()),
                ("day", models.DateField()),
                ("is_shared", models.BooleanField(default=False)),
                ("playable", models.CharField(blank=True, max_length=4)),
                ("used", models.CharField(blank=True, max_length=4)),
                ("picked_up", models.BooleanField()),
                ("missed", models.JSONField(blank=True, default=list)),
                (
                    "lesson",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="%(class)ss",
                        to="classroom.lesson",
                    ),
                ),
                (
                    "pack",
                    models.ForeignKey(
                        db_index=False,
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="classroom.pack",
                    ),
                ),
                (
                    "pupil",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="%(class)ss",
                        to="classroom.table",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "base_manager_name": "objects",
            },
        ),
        migrations.CreateModel(
            name="Pin",
            fields=[
                ("skills", models.JSONField(blank=True, default=list)),
                ("tables", models.JSONField(blank=True, default=list)),
                (
                    "pupil",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="pin",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("last_day", models.DateField(blank=True, null=True)),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pins",
                        to="classroom.schoolclass",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "Pinned practice",
            },
        ),
        migrations.CreateModel(
            name="Answer",
            fields=[
                (
                    "attempt",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="answer",
                        serialize=False,
                        to="classroom.attempt",
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "sitting",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="classroom.sitting",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Demo",
            fields=[
                (
                    "school_class",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="demo",
                        serialize=False,
                        to="classroom.schoolclass",
                    ),
                ),
                ("pupil_ids", models.JSONField(default=list)),
                ("weeks_made", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("changed_at", models.DateTimeField()),
                (
                    "teacher",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="enrolment",
            constraint=models.UniqueConstraint(fields=("school_class", "pupil"), name="enrolled_once"),
        ),
        migrations.AddConstraint(
            model_name="keepapart",
            constraint=models.UniqueConstraint(
                fields=("school_class", "first", "second"), name="kept_apart_once"
            ),
        ),
        migrations.AddIndex(
            model_name="lesson",
            index=models.Index(
                condition=models.Q(("ended_at", None)), fields=["school_class"], name="lessons_open"
            ),
        ),
        migrations.AddIndex(
            model_name="pack",
            index=models.Index(fields=["pupil", "monday"], name="classroom_p_pupil_i_75bbff_idx"),
        ),
        migrations.AddConstraint(
            model_name="puzzlesheet",
            constraint=models.UniqueConstraint(fields=("class_puzzle", "pupil"), name="one_puzzle_sheet"),
        ),
        migrations.AddIndex(
            model_name="sitting",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="sittings_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="sitting",
            constraint=models.UniqueConstraint(fields=("round", "pupil"), name="sits_once"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="rounds_due"
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["school_class", "state"], name="classroom_r_school__1ffc20_idx"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "waiting")),
                fields=("repeat",),
                name="one_waiting_round_a_repeat",
            ),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="tables_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("has_left", False)), fields=("table", "number"), name="one_person_a_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="logentry",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="logged_once"),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.UniqueConstraint(fields=("lesson", "pupil"), name="attends_once"),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(fields=["pupil", "day"], name="classroom_a_pupil_i_39d84e_idx"),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(fields=["pack", "pupil"], name="classroom_a_pack_id_1561a7_idx"),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(fields=["lesson", "at"], name="classroom_a_lesson__ad7689_idx"),
        ),
        migrations.AddConstraint(
            model_name="teaching",
            constraint=models.UniqueConstraint(fields=("school_class", "teacher"), name="teaches_once"),
        ),
        migrations.AddIndex(
            model_name="turn",
            index=models.Index(fields=["pupil", "day"], name="classroom_t_pupil_i_420f1e_idx"),
        ),
        migrations.AddIndex(
            model_name="turn",
            index=models.Index(fields=["pack", "pupil"], name="classroom_t_pack_id_cd27df_idx"),
        ),
        migrations.AddIndex(
            model_name="turn",
            index=models.Index(fields=["lesson", "at"], name="classroom_t_lesson__269ad0_idx"),
        ),
        migrations.AddConstraint(
            model_name="answer",
            constraint=models.UniqueConstraint(fields=("sitting", "number"), name="answered_once"),
        ),
    ]
