import pytest
from bs4 import BeautifulSoup
from django import forms
from django.utils.html import format_html

from league.core.drop_downs import SharedSelect

ODD = '"><b>Ann & Bob</b>'
CHOICES = [(ODD, [(1234, "Col"), (ODD, ODD)]), (123, format_html("{} &amp; Dot", "<Eve>"))]


def options_in(field):
    select = BeautifulSoup(str(field), "html.parser").select_one(f"select[name={field.name}]")
    return [
        (each["value"], each.text, each.has_attr("selected"), each.parent.get("label")) for each in select("option")
    ]


@pytest.mark.parametrize("widget", [forms.Select, SharedSelect(lambda: CHOICES)], ids=["plain", "shared"])
def test_a_drop_down_keeps_its_groups_its_choice_and_its_users_text_and_escapes_nothing_twice(widget):
    class Form(forms.Form):
        who = forms.ChoiceField(choices=[("", "—"), *CHOICES], initial=1234, required=False, widget=widget)

    assert options_in(Form()["who"]) == [
        ("", "—", False, None),
        ("1234", "Col", True, ODD),
        (ODD, ODD, False, ODD),
        ("123", "<Eve> & Dot", False, None),
    ]


def test_drop_downs_that_share_their_options_read_them_once_and_each_keeps_its_own_choice():
    readings = []
    select = SharedSelect(lambda: readings.append(1) or CHOICES)
    form = forms.Form({"a": "123", "b": ODD, "c": "", "d": "12"})
    form.fields.update({name: forms.ChoiceField(choices=select.offered, widget=select) for name in "abcd"})
    assert not readings
    assert [[value for value, _, chosen, _ in options_in(field) if chosen] for field in form] == [
        ["123"],
        [ODD],
        [""],
        [],
    ]
    assert len(readings) == 1


def test_a_widgets_attributes_stay_text_and_a_false_one_is_left_out():
    widget = forms.TextInput({"aria-label": ODD, "autofocus": True, "disabled": False, "size": 1000})
    box = BeautifulSoup(widget.render("who", None), "html.parser").input
    assert box.attrs == {"type": "text", "name": "who", "aria-label": ODD, "autofocus": "", "size": "1000"}
