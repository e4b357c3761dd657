"""A treasurer, who keeps the accounts through their own pages."""

from league.features.money.queries import season_statement
from league.features.seasons.actions.squads import add_players
from league.models.money import LedgerLine
from tests.builders import page, submit, submit_confirming, text


class Treasurer:
    def __init__(self, built):
        self.built, self.browser = built, built.organisers_browser()

    def address(self, name, team="", account=""):
        return f"{self.built.url(name)}?{account}{team and f'&who=team-{self.built.team(team).id}'}"

    def sees(self, name, team="", account=""):
        return text(self.browser.get(self.address(name, team, account)))

    def sends(self, name, of="", /, account="", **typed):
        return submit(self.browser, self.address(name, of, account), **typed)

    def reminder(self, team):
        return page(self.browser.get(self.address("debts", team))).find(id="reminder").get_text()

    def starts_next_season(self, name):
        submit_confirming(self.browser, self.built.url("season_end"))
        self.sends("next_season", name=name)


def sign_late(built, name, team="Ship"):
    return add_players(built.team(team), [name], by=None)[0]


def correcting(built, kind, page="edit_line"):
    return built.url(page, LedgerLine.objects.get(kind=kind).id)


def balance_of(team, built):
    return next(payer.balance for payer in season_statement(built.league.seasons.latest()).payers if payer.name == team)
