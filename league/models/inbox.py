"""Photos of paper cards that nobody has accepted yet. One that is accepted becomes its card's `Photo`."""

from django.db import models
from django.utils import timezone


class InboxPhoto(models.Model):
    class State(models.TextChoices):
        UNREAD = "unread"
        READ = "read"
        UNREADABLE = "unreadable", "A scoresheet that must be typed"
        NO_SHEET = "no_sheet", "No scoresheet was found in it"

    league = models.ForeignKey("League", models.CASCADE, related_name="inbox")
    team = models.ForeignKey("Team", models.CASCADE, null=True, related_name="+", help_text="If a captain sent it.")
    match_id = models.BigIntegerField(null=True, help_text="The match may have been deleted since.")
    name = models.CharField(max_length=255, help_text="The file's.")
    digest = models.CharField(max_length=64, help_text="Of the file, so that it is added once.")
    state = models.CharField(max_length=10, choices=State, default=State.UNREAD)
    turn = models.PositiveSmallIntegerField(default=0, help_text="Its place in its batch. The lowest is read first.")
    attempts = models.PositiveSmallIntegerField(default=0)
    lease_until = models.DateTimeField(default=timezone.now, help_text="Until then, a worker is reading it.")
    arrived_at = models.DateTimeField(default=timezone.now)
    listed_from = models.DateTimeField(default=timezone.now, help_text="Until then, only its captain sees it.")
    reason = models.TextField(blank=True, help_text="Why it could not be read.")
    has_picture = models.BooleanField(default=False, help_text="Whether it has been opened as one.")
    findings = models.JSONField(null=True)
    # The large columns are last, where SQLite need not pass over them.
    pieces = models.JSONField(default=list, help_text="A JPEG in base 64 for each of the findings' questions.")
    thumbnail = models.BinaryField(default=b"")
    jpeg = models.BinaryField(default=b"")
    upload = models.BinaryField(default=b"", help_text="The file as it came, until it is read.")

    @property
    def is_listed(self) -> bool:
        return self.listed_from <= timezone.now()
