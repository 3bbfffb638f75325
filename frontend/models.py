from django.db import models


class LiveRoom(models.Model):
    """Gives live rooms a page and permissions in the admin. It has no table."""

    class Meta:
        managed = False
        default_permissions = ("view",)
        permissions = [("close_liveroom", "Can close a live room")]

    def __str__(self) -> str:
        return "Live room"
