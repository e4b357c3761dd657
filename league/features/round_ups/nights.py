"""A club's night: its story, scores and table."""

import datetime as dt
from collections.abc import Iterator
from copy import copy

from league.core.tokens import mark
from league.features.players.milestones import WON, is_milestone, milestone_name
from league.features.round_ups.stories import Listing, ListingRow, News, NextNight, Section, Star, Story, some_of, told
from league.features.series.awards import Award
from league.features.series.queries import club_series
from league.features.series.ranking import as_points, column
from league.features.series.reports import NightReport, night_report
from league.models import League
from scoring.wording import counted

LISTED = 10
_UNITS = {"Top score": "point", "Most loners": "loner", "Most games won": "game"}


def night_sections(league: League, night: dt.date, *, full_names: bool) -> list[Section]:
    """The one section, if a night had been played by then. Call inside `reading()`."""
    league = copy(league)
    league.full_names = full_names
    if not (report := night_report(league, club_series(league.season), night)):
        return []
    standings, story = report.standings, _story(league, report)
    table = [f"{league.words.table.capitalize()}: {standings.rule().lower()}"]
    table += [f"{row.place} {row.name} ({row.figures[-1]})" for row in story.listings[-1].rows[:LISTED]]
    results = [f"{each.place} {each.name} ({each.points})" for each in report.results[:LISTED]]
    following = [NextNight(league.region.day(each.date), [each.name]) for each in [report.next_night] if each]
    return [Section(report.night.name, story, results, table, following)]


def _story(league: League, report: NightReport) -> Story:
    night, standings = report.night, report.standings
    so_far, moved = "" if night.finished else " so far", standings.moved
    scores = tuple(ListingRow(each.place, each.name, (str(each.won), str(each.points))) for each in report.results)
    places = tuple(
        ListingRow(line.place, line.name, (str(line.nights), str(getattr(line, standings.figure))), moved(line))
        for line in standings.lines
        if line.position
    )
    listings = (
        Listing(f"The night{so_far}", ("Won", "Points"), scores),
        Listing("The season", ("Nights", standings.heading), places, standings.rule()),
    )
    awards = [_award(star, so_far) for star in report.stars]
    paragraphs = [
        [News(f"{counted(len(scores), 'player')} took part.", report.headline), *awards],
        [News(report.movers), *_seasons_best(report), *_milestones(report)],
    ]
    facts = [(row.place, row.figures) for listing in listings for row in listing.rows], night.finished
    return Story(
        *(night.competition_id or 0, standings.numbered(night), league.region.day(night.date), night.date, night.date),
        *(mark(facts), *told(paragraphs, night.name)),
        scores=(),
        listings=listings,
    )


def _award(star: Award, so_far: str) -> News:
    title, what = star.title + so_far, counted(star.figure, _UNITS[star.title]) + " each" * (len(star.names) > 1)
    return News(f"{title}: {star.who}, with {what}.", star=Star(title, star.who, what))


def _seasons_best(report: NightReport) -> Iterator[News]:
    *earlier, latest = (as_points(max(column(night, "hundredths"))) for night in report.standings.figures)
    if earlier and latest > max(earlier):
        yield News(f"{latest} is the highest score of the season so far.")


def _milestones(report: NightReport) -> Iterator[News]:
    """Of the games that each played in person."""
    won = dict.fromkeys(report.standings.names, 0)
    for night in report.standings.figures:
        for player, games in zip(column(night, "player_id"), column(night, "won"), strict=True):
            won[player] += games
    reached = [
        (number, each.name)
        for each in report.results
        for number in range(won[each.player_id] - each.won + 1, won[each.player_id] + 1)
        if is_milestone(number, WON)
    ]
    if reached := sorted(reached, key=lambda each: -each[0]):
        texts = [f"{name} ({milestone_name(number, WON)} this season)" for number, name in reached]
        star = Star("Milestone", reached[0][1], f"{milestone_name(reached[0][0], WON)} this season")
        yield News(f"Milestone{'s' * (len(reached) > 1)} for {some_of(texts)}.", star=star)
