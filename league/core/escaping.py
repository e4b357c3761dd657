"""Escaping for HTML that is written in Python, thousands of cells or options at a time."""

from html import escape

from django.utils.safestring import SafeString


def escaped(value: object) -> str:
    """What is marked safe is left alone. `conditional_escape` costs several times as much."""
    return value if isinstance(value, SafeString) else escape(str(value))
