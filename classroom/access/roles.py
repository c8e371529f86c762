from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied

from classroom.models import User

Visitor = AbstractBaseUser | AnonymousUser


class SignInNeeded(PermissionDenied):
    def __init__(self, *, as_teacher: bool = False) -> None:
        self.as_teacher = as_teacher


def signed_in(visitor: Visitor) -> User:
    if not isinstance(visitor, User):
        raise SignInNeeded
    return visitor


def pupil(visitor: Visitor) -> User:
    user = signed_in(visitor)
    if not user.is_pupil:
        raise PermissionDenied
    return user


def teacher(visitor: Visitor) -> User:
    if not isinstance(visitor, User):
        raise SignInNeeded(as_teacher=True)
    if not visitor.is_teacher:
        raise PermissionDenied
    return visitor


def administrator(visitor: Visitor) -> User:
    user = teacher(visitor)
    if not user.is_administrator:
        raise PermissionDenied
    return user
