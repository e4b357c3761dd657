"""Sending photos in, and saying which match one is of."""

import datetime as dt
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.db.models import Min
from django.http import HttpRequest

from league.core.forms import posted
from league.core.images import MAX_MEGABYTES as MAX_PICTURE_MEGABYTES
from league.features.inbox.unpacking import MAX_FILES, MAX_MEGABYTES, SUFFIXES
from league.features.matches.queries import matches_in
from league.features.matches.rows import MatchRow
from league.features.results.fields import ArrivalField
from league.features.results.photos import PhotoField
from league.features.results.wording import dated_title
from league.models import League

TOO_MANY = f"Choose up to {MAX_FILES} files at once, or put them in a zip."
TOO_LARGE = f"Those files come to over {MAX_MEGABYTES} MB. Add them a few at a time."


class CameraForm(forms.Form):
    """Only the worker opens the file."""

    photo = forms.FileField(error_messages={"required": "Take or choose a photo."})

    def clean_photo(self) -> bytes:
        upload = self.cleaned_data["photo"]
        if upload.size > MAX_PICTURE_MEGABYTES * 2**20:
            raise forms.ValidationError(f"That photo is over {MAX_PICTURE_MEGABYTES} MB. {PhotoField.advice}")
        return bytes(upload.read())


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class _FilesField(forms.Field):
    def validate(self, value: list[UploadedFile]) -> None:
        if not value:
            raise forms.ValidationError("Choose the photos first.")
        if sum(each.size or 0 for each in value) > MAX_MEGABYTES * 2**20:
            raise forms.ValidationError(TOO_LARGE)


class BatchForm(forms.Form):
    photos = _FilesField(
        label="Photos, a scanner’s PDF or a chat’s zip",
        widget=_FilesInput(
            {
                "accept": ",".join(("image/*", *SUFFIXES, ".zip")),
                "data-max-files": MAX_FILES,
                "data-too-many": TOO_MANY,
                "data-max-bytes": MAX_MEGABYTES * 2**20,
                "data-too-large": TOO_LARGE,
            }
        ),
    )

    def __init__(self, request: HttpRequest, league: League) -> None:
        super().__init__(posted(request), request.FILES or None)
        self.fields["arrived_at"] = ArrivalField(league, f"The day these {league.words.cards} came in", None)
        self.league = league

    def clean_arrived_at(self) -> dt.datetime | None:
        """Nobody can be asked about the year, as the photos would have to be sent again."""
        arrived_at: dt.datetime | None = self.cleaned_data["arrived_at"]
        began = arrived_at and matches_in(self.league.season).aggregate(first=Min("date"))["first"]
        if arrived_at and began and arrived_at.date() < began:
            first = f"the season’s first match, on {self.league.region.long_day(began)}"
            raise forms.ValidationError(f"That is before {first}. Check the day and the year.")
        return arrived_at


class MatchForm(forms.Form):
    def __init__(self, data: Any, league: League, matches: list[MatchRow]) -> None:
        """Those that are due come first, the latest at the top."""
        super().__init__(data)
        due = [match for match in reversed(matches) if match.date and match.date <= league.today()]
        ids = {match.id for match in due}
        groups = {
            f"No {league.words.card} yet": [match for match in due if not match.card_id],
            f"With a {league.words.card}": [match for match in due if match.card_id],
            "Still to come": [match for match in matches if match.id not in ids],
        }
        choices = [
            (name, [(match.id, dated_title(league, match)) for match in group if match.ready])
            for name, group in groups.items()
            if group
        ]
        self.fields["match"] = forms.TypedChoiceField(
            label="The match", choices=[("", "—"), *choices], coerce=int, error_messages={"required": "Choose one."}
        )
