import secrets

from django.db import models

from classroom.models.classes import SchoolClass


def new_invitation_seed() -> str:
    return secrets.token_hex(16)


class Invitation(models.Model):
    """Lets one teacher make an account. It is deleted when used."""

    name = models.CharField(max_length=100)
    # The link is this, signed with the secret key.
    seed = models.CharField(max_length=32, unique=True, default=new_invitation_seed)
    expires_at = models.DateTimeField()
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, null=True, blank=True, related_name="+")
    # Set for a supply teacher.
    teaches_until = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"invitation {self.pk}"
