"""Every place where the database points at a person, found from the models so that none is forgotten."""

from typing import Any

from django.apps import apps
from django.db import models

from classroom.models.attempts import Pack
from classroom.models.users import User


def links_to_people() -> list["models.ForeignKey[Any, Any]"]:
    """Many-to-many tables too. Packs are left out: they are copies of attempts, and are made again."""
    return [
        field
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.fields
        if isinstance(field, models.ForeignKey) and field.related_model is User and model is not Pack
    ]


def rows_linked(link: "models.ForeignKey[Any, Any]", person: User) -> models.QuerySet[Any]:
    return link.model._default_manager.filter(**{link.name: person}).order_by("pk")
