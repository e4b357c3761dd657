"""Signing in, making an account, and giving a team's code."""

from urllib.parse import urlsplit

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.db.models import QuerySet
from django.http import QueryDict

from league.core.forms import NameField, Options
from league.features.accounts.queries import may_forget_passwords
from league.models import Team
from league.models.codes import CODE_LENGTH, CODE_LETTERS, as_stored, new_code, printed

RECOVERY_LENGTH = 15  # 75 bits


def _password(label: str, purpose: str, help_text: str = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": purpose}, render_value=True)
    return forms.CharField(label=label, strip=False, max_length=200, widget=widget, help_text=help_text)


def _new_password(label: str) -> forms.CharField:
    field = _password(label, "new-password", "At least 8 letters. Three unrelated words make a good one.")
    field.validators.append(validate_password)
    return field


def _code(label: str, help_text: str) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"})
    return forms.CharField(label=label, help_text=help_text, max_length=40, widget=widget)


def _new_recovery_code(label: str) -> forms.RegexField:
    """Made up for the form and sent back with it, so that it is shown once and never stored."""
    return forms.RegexField(
        rf"^([{CODE_LETTERS}]-?){{{RECOVERY_LENGTH}}}$",
        label=label,
        help_text=(
            "Write this down and keep it safe. It lets you back in if you forget your password. "
            "It works only once you have sent this form."
        ),
        initial=lambda: printed(new_code(RECOVERY_LENGTH)),
        error_messages={"invalid": "That is not the code that was shown. Open this page again for another."},
        widget=forms.TextInput({"readonly": True, "autocomplete": "off", "class": "recovery"}),
    )


class SignInForm(forms.Form):
    name = NameField(label="Your name", widget=forms.TextInput({"autocomplete": "username"}))
    password = _password("Password", "current-password")


class AccountForm(forms.Form):
    name = NameField(
        label="Your name", help_text="You will sign in with it.", widget=forms.TextInput({"autocomplete": "username"})
    )
    password = _new_password("Choose a password")


class AddressForm(forms.Form):
    address = forms.CharField(
        label="This site’s address",
        help_text="Captains’ links and QR codes use it, so it should be one that their phones can open.",
        max_length=100,
        widget=forms.URLInput,
    )

    def clean_address(self) -> str:
        # Django's URLValidator refuses the one-word host names of a pub's own network.
        try:
            parts = urlsplit(self.cleaned_data["address"])
            whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            whole = False
        if not whole or parts.path.strip("/") or parts.username or " " in parts.netloc:
            raise forms.ValidationError("Give just the start of the address, such as https://euchre.example.org.")
        return f"{parts.scheme}://{parts.netloc.lower()}"


class OwnerForm(AddressForm, AccountForm):
    recovery_code = _new_recovery_code("Your recovery code")

    field_order = ["name", "password", "recovery_code"]


class PasswordForm(forms.Form):
    old = _password("Your password now", "current-password")
    new = _new_password("New password")


class OwnersPasswordForm(PasswordForm):
    recovery_code = _new_recovery_code("Your new recovery code, in place of the old")


class RecoveryForm(forms.Form):
    code = _code("The recovery code that you wrote down", "Fifteen letters and numbers.")
    new = _new_password("New password")
    recovery_code = _new_recovery_code("Your new recovery code, in place of the old")


class SetUpCodeForm(forms.Form):
    code = forms.CharField(
        label="Set-up code",
        help_text="It is called SETUP_CODE, on your host’s settings page: Environment on Render, Variables on Railway.",
        max_length=500,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}),
    )


class NewPasswordForm(forms.Form):
    new = _new_password("New password")


class ForgottenForm(forms.Form):
    organiser = forms.ModelChoiceField(
        may_forget_passwords().order_by("key"), label="Who has forgotten?", empty_label="Choose…"
    )


class JoinForm(forms.Form):
    code = _code(
        "Your team’s code", "Ten letters and numbers, from your captain’s letter. This phone will remember it."
    )

    def __init__(self, data: QueryDict | None, query: QueryDict, *, teams: QuerySet[Team], few: bool) -> None:
        super().__init__(data, initial=query.dict())
        widget, empty_label = (Options, None) if few else (forms.Select, "Choose…")
        self.fields["team"] = forms.ModelChoiceField(teams, label="Your team", empty_label=empty_label, widget=widget)
        self.order_fields(["team"])

    def clean_code(self) -> str:
        code: str = self.cleaned_data["code"]
        if (length := len(as_stored(code))) != CODE_LENGTH:
            raise forms.ValidationError(f"A code has {CODE_LENGTH} letters and numbers, and this has {length}.")
        return code
