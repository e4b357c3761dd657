"""The league's look, a team's crest, sponsors, the about page, and asking to join."""

import re
from typing import TYPE_CHECKING, Any

from django import forms
from django.core.validators import URLValidator
from django.http import HttpRequest
from django.utils.html import format_html

from league.core.edits import EditForm
from league.core.emblems import emblem_html
from league.core.forms import NameField, Options, offer, posted
from league.core.images import MAX_MEGABYTES, MAX_MEGAPIXELS_WHOLE, ImageUploadField
from league.features.identity import pictures
from league.models import League, Team
from league.pure import emblems

if TYPE_CHECKING:
    from PIL.Image import Image


class Swatches(Options):
    layout = "options swatches"


class PictureField(ImageUploadField):
    noun, longest_side = "picture", pictures.LONGEST_SIDE
    advice = f"Choose one of up to {min(MAX_MEGAPIXELS_WHOLE.values())} megapixels."

    def encode(self, image: "Image") -> bytes:
        return pictures.as_webp(image)


class PictureForm(forms.Form):
    """Its `picture` cleans to a new WebP, or to None to keep the `present` one, or to nothing to go without."""

    def __init__(self, request: HttpRequest, label: str, present: str, initial: dict[str, Any]) -> None:
        super().__init__(posted(request), request.FILES or None, initial=initial)
        limits = f"A JPEG, PNG or WebP of up to {MAX_MEGABYTES} MB. Everyone can see it."
        self.fields["picture"] = PictureField(label=label, help_text=limits, required=False)
        if present:
            self.fields["without"] = forms.BooleanField(label="Remove the picture that is there now", required=False)

    def clean(self) -> dict[str, Any]:
        if self.errors and self.cleaned_data.get("picture"):
            self.add_error("picture", "Choose the picture again: it was not kept.")  # a browser empties its box
        if self.cleaned_data.pop("without", False) and not self.cleaned_data.get("picture"):
            self.cleaned_data["picture"] = b""
        return self.cleaned_data


class LookForm(PictureForm):
    colour = forms.ChoiceField(widget=Swatches)
    tagline = NameField(
        label="A line under the name",
        help_text="Such as “Thursdays since 1974”. Leave it empty to show the season.",
        required=False,
    )

    def __init__(self, request: HttpRequest, league: League) -> None:
        super().__init__(request, "Your own badge, if you have one", league.badge_picture, vars(league))
        self.fields["colour"].label = league.words.colour.capitalize()
        badges = {name: emblems.badge(league.name, name) for name in emblems.COLOURS}
        offer(self.fields["colour"], _swatches("badge", badges))


class CrestForm(PictureForm):
    colour = forms.ChoiceField(widget=Swatches({"data-refreshes": "id_pattern_group"}))
    pattern = forms.ChoiceField(widget=Swatches)

    def __init__(self, request: HttpRequest, team: Team) -> None:
        colour, pattern = emblems.default_design(team.name)
        now = {"colour": team.crest_colour or colour, "pattern": team.crest_pattern or pattern}
        now |= {name: chosen for name in now if (chosen := request.POST.get(name) or request.GET.get(name))}
        super().__init__(request, "Or the team’s own picture", team.crest_picture, now)
        self.fields["colour"].label = team.league.words.colour.capitalize()
        colours = {name: emblems.crest(team.name, name, "plain") for name in emblems.COLOURS}
        patterns = {name: emblems.crest(team.name, now["colour"], name) for name in emblems.PATTERNS}
        offer(self.fields["colour"], _swatches("crest", colours))
        offer(self.fields["pattern"], _swatches("crest", patterns))


def _swatches(kind: str, choices: dict[str, emblems.Emblem]) -> list[tuple[str, str]]:
    return [(name, format_html("{}{}", emblem_html(kind, each), name.capitalize())) for name, each in choices.items()]


class WebsiteField(forms.URLField):
    default_validators = [URLValidator(["http", "https"])]
    default_error_messages = {"invalid": "Give an address such as www.example.com."}


class SponsorForm(PictureForm):
    name = NameField(label="The sponsor’s name")
    website = WebsiteField(
        label="Their website, if they have one", max_length=200, required=False, assume_scheme="https"
    )


class AboutForm(EditForm):
    about = forms.CharField(
        label="About us",
        help_text="Who you are, when and where you play, and what it costs. Everyone can read it.",
        max_length=5000,
        required=False,
        widget=forms.Textarea({"rows": 8}),
    )
    committee = forms.CharField(
        label="The committee",
        help_text="One a line, such as “Chair: Ann Pascoe”. Everyone can read it, so leave out phone numbers.",
        max_length=2000,
        required=False,
        widget=forms.Textarea({"rows": 5}),
    )
    takes_enquiries = forms.BooleanField(
        label="Let people ask about joining", help_text="Their messages come to This week.", required=False
    )


class EnquiryForm(forms.Form):
    name = NameField(label="Your name", widget=forms.TextInput({"autocomplete": "name"}))
    contact = forms.CharField(label="Your phone number or e-mail address", max_length=100)
    message = forms.CharField(
        label="Anything to add",
        help_text="Such as whether you have played before, or are coming with friends.",
        max_length=500,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )

    def clean_contact(self) -> str:
        contact: str = self.cleaned_data["contact"]
        if not re.search(r"\S@\S+\.\S", contact) and sum(map(str.isdigit, contact)) < 6:
            raise forms.ValidationError("Give a phone number or an e-mail address, so that you can be answered.")
        return contact
