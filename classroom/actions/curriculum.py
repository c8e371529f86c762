from collections.abc import Iterable

from django.db import transaction

from classroom.models import CurriculumTag


@transaction.atomic
def replace_tags(tags: Iterable[CurriculumTag]) -> None:
    """With none, the ready-made tags come back."""
    CurriculumTag.objects.all().delete()
    CurriculumTag.objects.bulk_create(tags)
