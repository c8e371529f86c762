from classroom.models import AuditEntry, Deed, SchoolClass, User


def log(
    deed: Deed,
    *,
    by: User | None,
    person: User | None = None,
    school_class: SchoolClass | None = None,
    how_many: int | None = None,
) -> None:
    AuditEntry.objects.create(deed=deed, by=by, person=person, school_class=school_class, how_many=how_many)
