"""A drive for tests, run through the real actions."""

from dataclasses import dataclass

from league.features.results.actions import rule_on
from league.features.results.entries import Entry
from league.features.tournaments.actions import start_tournament
from league.features.tournaments.drives.actions import Settings, draw_seats, set_up_drive
from league.features.tournaments.drives.arrivals import change_players
from league.features.tournaments.drives.state import drive_state
from league.features.tournaments.queries import ready_matches
from league.features.tournaments.state import TournamentState
from league.models.tournaments import Tournament
from tests.builders import Built, confirmed, page, text
from tests.cups import prizes_of


@dataclass
class Hosted:
    built: Built
    id: int

    @property
    def tournament(self):
        return Tournament.objects.get(id=self.id)

    @property
    def night(self):
        return drive_state(self.built.league, self.id)

    def url(self, name, *args):
        return self.built.url(name, self.id, *args)

    def guest(self, name):
        return next(guest for guest in self.night.players.values() if guest.name == name)

    def match(self, round, table):
        return ready_matches(self.tournament).get(round__number=round, table_number=table)

    def draw(self, number, **options):
        draw_seats(self.built.league, self.id, number, by=None, seed=number, **options)

    def change(self, *names, leaving=(), **options):
        leavers = [self.guest(name).id for name in leaving]
        change_players(self.built.league, self.id, names=names, leaving=leavers, by=None, **options)

    def play(self, round, *scores, loners=None):
        """A score for each table in turn."""
        for table, score in enumerate(scores, 1):
            rule_on(self.built.league, self.match(round, table).id, Entry(score=score, loners=loners), by=None)

    def lines(self):
        (board,) = TournamentState(self.built.league, self.tournament).boards.values()
        return {line.name: line for line in board.lines}

    def points(self):
        return {name: line.points for name, line in self.lines().items()}

    def prizes(self):
        return {prize.title: prize.names for prize in prizes_of(self.built.league, self.tournament)}


def host_drive(built, players, rounds=3, *, drawn=True, **settings):
    """`players` is their names, or how many to call P1, P2 and so on."""
    names = [f"P{number}" for number in range(1, players + 1)] if isinstance(players, int) else players
    drive = Hosted(built, start_tournament(built.league, "Lifeboat Drive", "drive", by=None).id)
    set_up_drive(built.league, drive.id, Settings(rounds, **settings), by=None)
    drive.change(*names)
    if drawn:
        drive.draw(1)
    return drive


def pressing(response, label, **changes):
    """The address and the data that a page's button would send, or None if it has no such button."""
    shown = page(response)
    if not (button := next((each for each in shown.main.select("button") if each.text.startswith(label)), None)):
        return None
    form = shown.find("form", id=button["form"]) if button.has_attr("form") else button.find_parent("form")
    data = {each["name"]: each.get("value", "") for each in form.select("input[name]:not([type=checkbox])")}
    if button.has_attr("name"):
        data[button["name"]] = button.get("value", "")
    return form["action"], data | changes


def press(client, response, label, **changes):
    sent = pressing(response, label, **changes)
    assert sent, f"There is no button “{label}”"
    return client.post(*sent, follow=True)


def agreed(client, response):
    """Say yes to each confirmation."""
    for _ in range(3):
        if not page(response).select("[name=confirmed]"):
            return response
        response = confirmed(client, response)
    raise AssertionError(text(response))


def link(response, label):
    found = [each["href"] for each in page(response).main.select("a") if each.text.startswith(label)]
    assert found, f"There is no link “{label}”"
    return found[0]
