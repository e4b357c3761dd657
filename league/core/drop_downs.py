"""Writing drop-downs. A card has thousands of options, and a template's loop costs many times as much."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from django import forms
from django.utils.safestring import SafeString, mark_safe

from league.core.escaping import escaped

# Each is a value and its label, or a heading and a list of those.
Choices = Iterable[tuple[object, Any]]


def attributes(attrs: Mapping[str, object]) -> SafeString:
    """A widget's, as Django's own template writes them."""
    written = (
        f" {name}" if value is True else f' {name}="{escaped(value)}"'
        for name, value in attrs.items()
        if value is not False
    )
    return mark_safe("".join(written))


def option_tags(optgroups: Iterable[tuple[str | None, Iterable[Mapping[str, Any]], int]]) -> SafeString:
    """What goes inside a select, from its widget's context."""
    groups = (
        _group(heading, (_option(each["value"], each["label"], each["selected"]) for each in options))
        for heading, options, _ in optgroups
    )
    return mark_safe("".join(groups))


class SharedSelect(forms.Select):
    """For many optional fields with the same choices, which are read only if needed, and written once for them all."""

    def __init__(self, choices: Callable[[], Choices], blank: str = "—") -> None:
        super().__init__()
        self.offered = offered = cache(lambda: [("", blank), *choices()])
        self._options = cache(lambda: "".join(_choice(*each) for each in offered()))

    def use_required_attribute(self, initial: Any) -> bool:
        return False

    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        chosen = f'<option value="{escaped("" if value is None else value)}"'
        options = self._options().replace(chosen, f"{chosen} selected", 1)
        return mark_safe(f'<select name="{name}"{attributes(self.build_attrs(self.attrs, attrs))}>{options}</select>')


def _choice(value: object, label: Any) -> str:
    return _group(value, (_option(*each) for each in label)) if isinstance(label, list) else _option(value, label)


def _group(heading: object, options: Iterable[str]) -> str:
    tags = "".join(options)
    return f'<optgroup label="{escaped(heading)}">{tags}</optgroup>' if heading else tags


def _option(value: object, label: object, selected: bool = False) -> str:
    return f'<option value="{escaped(value)}"{" selected" * selected}>{escaped(label)}</option>'
