"""Working a league's trophies through the site's own pages."""

from django.test import Client

from league.features.honours.queries import Cabinet
from league.features.results.actions import rule_on
from league.features.results.entries import Entry, GameEntry
from league.features.season_end.closing import close_season
from league.features.season_end.next_season import start_next_season
from league.models import League
from scoring.matches import GameScore, layout
from tests.builders import page, submit, submit_confirming, text


def honours_of(league, season, *, full_names=False):
    return Cabinet(league, season, full_names=full_names).honours()[season]


def ref_of(built, called):
    return next(each.ref for each in Cabinet(League.objects.get(id=built.league.id)).trophies if str(each) == called)


def add_trophy(built, name, won_by, **fields):
    """`won_by` is a label in the form's list."""
    browser, address = built.organisers_browser(), built.url("add_trophy")
    ways = {each.text: each["value"] for each in page(browser.get(address)).select("[name=way] option")}
    return submit(browser, address, name=name, way=ways[won_by], **fields)


def type_roll(built, called, roll, **fields):
    address = built.url("edit_roll", ref_of(built, called))
    return submit_confirming(built.organisers_browser(), address, roll=roll, **fields)


def name_winner(built, called, names, **fields):
    address = built.url("name_winner", built.league.season.id, ref_of(built, called))
    return submit(built.organisers_browser(), address, names=names, **fields)


def public_page(built, called):
    return text(Client().get(built.url("trophy", ref_of(built, called))))


def public_roll(built, called):
    shown = page(Client().get(built.url("trophy", ref_of(built, called))))
    return [(year.span.text, *(each.contents[-1] for each in year.select("b"))) for year in shown.select(".board > li")]


def play_games(built, home, away, points):
    """A full card. `points` gives a game's score from the numbers of its two pairs."""
    scores = [points(slot.home, slot.away) for slot in layout(built.division.rules.match)]
    card = built.full_card(home, away, [int(theirs > ours) for ours, theirs in scores])
    games = [
        GameEntry(GameScore(game.score.winner, each), game.players)
        for game, each in zip(card.games, scores, strict=True)
    ]
    rule_on(built.league, built.match(home, away).id, Entry(games=tuple(games)), by=built.organiser)


def close(built):
    close_season(built.league, by=built.organiser)
    built.league = League.objects.get(id=built.league.id)


def winners(built):
    league = League.objects.get(id=built.league.id)
    return [(each.heading, each.winner) for each in honours_of(league, league.season, full_names=True)]


def next_season(built, name):
    start_next_season(built.league, name, {}, by=None)
    built.league = League.objects.get(id=built.league.id)
