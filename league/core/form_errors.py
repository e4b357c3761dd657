"""Django's own messages for a form's errors, in a player's words."""

from django import forms
from django.core.validators import MaxLengthValidator, MaxValueValidator, MinValueValidator

# A choice that is not valid was on the page when it was opened.
_NO_LONGER_THERE = "That choice is no longer there. It may have been dealt with already."
_REWORDED = (
    (forms.ChoiceField.default_error_messages["invalid_choice"], _NO_LONGER_THERE),
    (forms.ModelChoiceField.default_error_messages["invalid_choice"], _NO_LONGER_THERE),
    (forms.MultipleChoiceField.default_error_messages["invalid_choice"], _NO_LONGER_THERE),
    (forms.ModelMultipleChoiceField.default_error_messages["invalid_choice"], _NO_LONGER_THERE),
    (MinValueValidator.message, "This cannot be less than %(limit_value)s."),
    (MaxValueValidator.message, "This cannot be more than %(limit_value)s."),
    (MaxLengthValidator.message, "Shorten this to at most %(limit_value)d characters. It has %(show_value)d."),
)


def reword_errors(form: forms.BaseForm) -> None:
    """A field's own message is left alone."""
    for errors in form.errors.values():
        for error in errors.as_data():
            error.message = next((ours for theirs, ours in _REWORDED if error.message is theirs), error.message)
