from django.contrib.auth.backends import ModelBackend

from classroom.models import User
from classroom.models.prepared import prepared_rows

_active_user = prepared_rows(User, lambda user_id: User.objects.filter(pk=user_id, is_active=True))


class Backend(ModelBackend):
    """Django's own, with the query that every request makes prepared."""

    def get_user(self, user_id: int) -> User | None:
        return next(iter(_active_user(user_id)), None)
