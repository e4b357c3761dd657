import pytest
from django import forms

from league.core.form_errors import reword_errors

GONE = "That choice is no longer there. It may have been dealt with already."


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        (forms.IntegerField(min_value=1), "0", "This cannot be less than 1."),
        (forms.IntegerField(max_value=12), "120", "This cannot be more than 12."),
        (forms.CharField(max_length=3), "Crown", "Shorten this to at most 3 characters. It has 5."),
        (forms.ChoiceField(choices=[("1", "Ship")]), "2", GONE),
        (forms.MultipleChoiceField(choices=[("1", "Ship")]), ["2"], GONE),
        (forms.IntegerField(max_value=9, error_messages={"max_value": "Nine games."}), "10", "Nine games."),
    ],
)
def test_an_error_is_in_plain_words(field, typed, message):
    form = forms.Form({"box": typed})
    form.fields["box"] = field
    reword_errors(form)
    assert form.errors["box"] == [message]
