"""What every form shares: common fields, and showing a refusal beside the field at fault."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import QuerySet
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django.utils.html import format_html
from django.utils.timesince import timesince

from league.core.errors import Refused
from league.pure.names import MAX_NAME, name_key, tidy
from league.pure.regions import Region

EARLIEST, LATEST = dt.date(1900, 1, 1), dt.date(2199, 12, 31)
# Together these are under a year, so a likely date with the wrong year is never itself likely.
_NEAR, _FAR = dt.timedelta(days=90), dt.timedelta(days=270)


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class Options(forms.RadioSelect):
    """Radio buttons, each in a box that is easy to hit."""

    layout = "options"


class Ticks(forms.CheckboxSelectMultiple):
    """Many short tick boxes, in columns."""

    layout = "many"


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MAX_NAME, **kwargs)

    def to_python(self, value: Any) -> str:
        name = tidy(super().to_python(value) or "")
        return name if name_key(name) else ""


class AmountField(forms.DecimalField):
    """Money. Its form calls `name_currency`. A box for numbers would drop a comma, and make 750 of 7,50."""

    widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
    default_error_messages = {
        "invalid": "Give an amount such as 12.50.",
        "max_decimal_places": "Give an amount such as 12.50.",
        "min_value": "An amount cannot be less than %(limit_value)s.",
        "max_value": "An amount cannot be more than %(limit_value)s.",
    }

    def __init__(self, label: str, help_text: str = "", **kwargs: Any) -> None:
        limits: dict[str, Any] = {"min_value": 0, "max_value": 99_999, "decimal_places": 2}
        super().__init__(label=label, help_text=help_text, **limits | kwargs)

    def to_python(self, value: Any) -> Any:
        """Takes £1,250.00, and 7,50."""
        if isinstance(value, str):
            value = value.strip().lstrip("£$€")
            has_thousands = re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?", value)
            value = value.replace(",", "" if has_thousands else ".")
        return super().to_python(value)


def name_currency(form: forms.BaseForm, region: Region) -> None:
    for field in form.fields.values():
        if isinstance(field, AmountField):
            field.label = f"{field.label}, in {region.currency}"


class DateField(forms.DateField):
    """The browser's own date picker, which shows the reader's format and sends ISO.

    `form_page` questions a date that is not likely. A plan's likely dates are mostly to come, and a record's `past`.
    """

    widget = forms.DateInput(attrs={"type": "date", "min": EARLIEST.isoformat(), "max": LATEST.isoformat()})
    input_formats = ["%Y-%m-%d"]
    default_validators = [MinValueValidator(EARLIEST, "Check the year."), MaxValueValidator(LATEST, "Check the year.")]
    default_error_messages = {"invalid": "Give a date such as 2027-09-30."}

    def __init__(self, *, past: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.past = past
        self.likely_until = LATEST  # for a form that knows better, such as when the season ends

    def is_likely(self, date: dt.date, today: dt.date) -> bool:
        back, ahead = (_FAR, _NEAR) if self.past else (_NEAR, _FAR)
        return today - back <= date <= min(today + ahead, self.likely_until)


class TimeField(forms.TimeField):
    widget = forms.TimeInput(attrs={"type": "time"}, format="%H:%M")
    default_error_messages = {"invalid": "Give the hour and the minutes."}


def unlikely_dates(form: forms.BaseForm, region: Region) -> list[str]:
    """A sentence for each date typed into a valid form whose year may be a slip."""
    today, said = timezone.localdate(), []
    for bound in form.visible_fields():
        field = bound.field
        if not isinstance(field, DateField) or not (date := field.to_python(bound.data)):
            continue
        if date != bound.initial and not field.is_likely(date, today):
            distance = (
                f"{timesince(date, today, depth=1)} ago" if date < today else f"in {timesince(today, date, depth=1)}"
            )
            said.append(f"You typed {region.long_day(date)}, which is {distance}.")
    return said


def offer(field: forms.Field, choices: QuerySet[Any] | Iterable[tuple[Any, Any]]) -> None:
    """Give a form's field the choices that only its league can supply: rows for a model field, else pairs."""
    setattr(field, "queryset" if isinstance(field, forms.ModelChoiceField) else "choices", choices)


def described(title: str, summary: str) -> str:
    """The label for one of some `Options`, with a line of explanation."""
    return format_html("<span><b>{}</b> <small>{}</small></span>", title, summary)


def posted(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to."""
    return request.POST if request.method == "POST" else None


@contextmanager
def refusals(form: forms.BaseForm) -> Iterator[None]:
    """Turn an action's refusal into an error on the form, and carry on after the block."""
    try:
        yield
    except Refused as refusal:
        for field, message in refusal.faults:
            form.add_error(field if field in form.fields else None, message)
