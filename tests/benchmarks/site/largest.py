"""Leagues at the manual's limits. Each returns its slug and cookies. This runs in the site's own shell."""

import datetime as dt
from itertools import count
from random import Random
from uuid import uuid4

from django.db import transaction
from django.db.models import F, Max
from PIL import Image

from league.core.bulk import insert_copies
from league.features.demo import invented
from league.features.fixtures.actions.calendar import MAX_BLOCKS
from league.features.fixtures.actions.quick import make_fixtures, save_dates
from league.features.honours.actions import save_trophy
from league.features.honours.typed import save_roll
from league.features.identity.actions import save_sponsor, set_crest, set_look
from league.features.identity.pictures import as_webp
from league.features.matches.queries import matches_in
from league.features.matches.reading import match_rows
from league.features.results.actions import MAX_VERSIONS, rule_on
from league.features.results.entries import Entry
from league.features.seasons.actions.entrants import number_namesakes
from league.features.seasons.team_list import TeamLine
from league.features.signups.actions.sheets import save_sheet
from league.features.standings.actions import store_stale_standings
from league.features.tournaments.actions import start_tournament
from league.features.tournaments.drives.actions import Settings, draw_seats, set_up_drive
from league.features.tournaments.drives.arrivals import change_players
from league.features.tournaments.drives.prize_list import MAX_PRIZES, Award, ChosenPrize
from league.features.tournaments.entering import Players
from league.features.tournaments.knockouts.actions import Format, draw_knockout
from league.features.tournaments.knockouts.entries import FromSquads
from league.features.tournaments.pairs.actions import draw_groups, draw_swiss_round, start_swiss
from league.models import Card, Competition, Game, League, Match, MatchState, Message, Player, Seat, Signing
from league.models.planning import BlockedDates
from league.models.signups import SignUp
from league.models.trophies import Trophy, Winner
from scoring import preset
from tests.benchmarks.site.leagues import cookies_of, score_in_bulk
from tests.benchmarks.site.whole import people
from tests.builders import build_league

DIVISIONS = [64] * 4 + [16] * 15 + [4]  # 500 teams, and 9,870 matches
TO_PLAN = [61, 53] + [11] * 6 + [10] * 32  # 500 teams, 40 divisions and 9,956 matches, with 120 for some teams
SQUAD, FULL_CARDS = 40, 3700  # with those cards, the league's file has nearly 250,000 rows


@transaction.atomic
def add_largest_season():
    """Its matches with no full card have a bare score, but for the last week's."""
    numbers, random = count(), Random(0)
    lines = [
        TeamLine(f"Team {next(numbers)}", "", f"Division {division}")
        for division, size in enumerate(DIVISIONS, 1)
        for _ in range(size)
    ]
    built = build_league(lines, name="Largest season", weeks_ago=62, meetings=1)
    league = built.league
    squads = _sign_on(league, random)
    played = matches_in(league.season).filter(date__lt=league.today())
    _write_full_cards(match_rows(league, played)[:FULL_CARDS], squads, random)
    score_in_bulk(played, lambda: {"score": (won := random.randint(2, 7), 9 - won)})
    return _finish(built, lines[0].name)


@transaction.atomic
def add_largest_events():
    built, random = build_league(name="Largest events"), Random(0)
    league, names = built.league, people(random)
    Player.objects.bulk_create(Player(league=league, name=names.pop()) for _ in range(2 * 26 * 24))
    number_namesakes(league)
    ids, rules = list(league.players.values_list("id", flat=True)), preset("open")

    def start(kind, name=None):
        return start_tournament(league, name or kind, kind, by=None)

    def score(event):
        ready = Match.objects.filter(round__competition__tournaments=event)
        score_in_bulk(ready, lambda: {"score": random.sample(range(11), 2)})

    score(_add_drive(league, ticked=ids[:200]))
    singles = FromSquads([[id] for id in ids[:512]])
    draw_knockout(league, start("knockout").id, singles, Format(rules, plate=True, nights=[]), by=None)
    start_swiss(league, (swiss := start("swiss")).id, Players([], ticked=ids[:512]), rules, 30, by=None)
    for number in range(2, 31):
        score(swiss)
        draw_swiss_round(league, swiss.id, number, by=None)
    draw_groups(league, (groups := start("groups")).id, Players([], ticked=ids), rules, 26, by=None)
    score(groups)
    sheet = save_sheet(league, start("drive", "sign-ups"), price=5, by=None).sheet
    SignUp.objects.bulk_create(SignUp(sheet=sheet, name=names.pop(), state="in") for _ in range(500))
    trophy = save_trophy(league, None, name="Old Shield", way=Trophy.chosen_by_committee(), by=None)
    save_roll(league, trophy.ref, "\n".join(f"{1900 + n // 4} {names.pop()}" for n in range(500)), "player", by=None)
    return _finish(built, "Ship")


@transaction.atomic
def add_season_to_plan():
    """Two teams to a pub, which has room for one match. A few dates are blocked, so no template fits."""
    built = _unplanned("To plan", teams_to_a_pub=2)
    save_dates(built.league, **_dates(built.league))
    _block_dates(built.league, 100)
    return _finish(built, "Team 0")


def block_the_most_dates():
    _block_dates(League.objects.get(), MAX_BLOCKS - BlockedDates.objects.count())


@transaction.atomic
def add_season_to_print():
    """Every match is still to come. The badge, six sponsors' logos and every crest are photos."""
    built = _unplanned("To print", teams_to_a_pub=1)
    make_fixtures(built.league, **_dates(built.league))
    _add_badge_and_sponsors(built.league)
    for team in built.league.teams.all():
        set_crest(team, colour="", pattern="", picture=_photo(), by=None)
    return _finish(built, "Team 0")


@transaction.atomic
def add_most_trophies():
    """Two hundred, each with twelve joint winners."""
    built, names = build_league(name="Most trophies"), people(Random(0))
    _add_badge_and_sponsors(league := built.league)
    for number in range(200):
        trophy = save_trophy(league, None, name=f"Shield {number}", way=Trophy.chosen_by_committee(), by=None)
        named = {"trophy": trophy, "season": league.season, "kind": "player", "source": Winner.Source.NAMED}
        Winner.objects.bulk_create(Winner(name=names.pop(), **named) for _ in range(12))
    return _finish(built, "Ship")


@transaction.atomic
def add_largest_drive():
    built = build_league(name="Largest drive")
    _add_drive(built.league, names=people(Random(0))[:200])
    return _finish(built, "Ship")


@transaction.atomic
def add_longest_lists():
    """A cup of 128 pairs from 1,280 players, a match with 100 full cards, and one pub for every match."""
    built, random = build_league([TeamLine(f"Team {at}", "The Hall") for at in range(32)], name="Longest"), Random(0)
    squads = _sign_on(league := built.league, random)
    pairs = FromSquads([squad[at : at + 2] for squad in squads.values() for at in range(0, 8, 2)])
    cup = start_tournament(league, "pairs", "knockout", by=None)
    draw_knockout(league, cup.id, pairs, Format(preset("open"), nights=[]), by=None)
    match = match_rows(league, matches_in(league.season).filter(id=Match.objects.earliest("id").id))[0]
    for _ in range(MAX_VERSIONS):
        games = invented.games(random, match.rules, [squads[side.team_id] for side in match.sides], 0.5)
        rule_on(league, match.id, Entry(games=games), by=None)
    return _finish(built, match.home.name)


def _add_drive(league, **players):
    drive = start_tournament(league, "drive", "drive", by=None)
    awards = [*Award, Award.CHOSEN, Award.CHOSEN][:MAX_PRIZES]
    prizes = tuple(ChosenPrize(f"Prize {number}", award) for number, award in enumerate(awards, 1))
    set_up_drive(league, drive.id, Settings(60, preset("progressive"), prizes=prizes), by=None)
    change_players(league, drive.id, **players, by=None)
    draw_seats(league, drive.id, 1, by=None)
    return drive


def _unplanned(name, teams_to_a_pub):
    divisions = [f"Division {division}" for division, size in enumerate(TO_PLAN, 1) for _ in range(size)]
    pubs = list(range(len(divisions)))
    Random(0).shuffle(pubs)
    lines = [TeamLine(f"Team {at}", f"Pub {pubs[at] // teams_to_a_pub}", each) for at, each in enumerate(divisions)]
    return build_league(lines, name=name, weeks_ago=None)


def _dates(league):
    first_night = league.today() + dt.timedelta(weeks=1)
    return {"first_night": first_night, "time": dt.time(20), "meetings": 2, "weeks_off": [], "by": None}


def _block_dates(league, count):
    random, teams = Random(count), list(league.teams.all())
    nights = (league.today() + dt.timedelta(weeks=random.randint(1, 122)) for _ in range(count))
    BlockedDates.objects.bulk_create(
        BlockedDates(league=league, team=random.choice(teams), first=night, last=night) for night in nights
    )


def _add_badge_and_sponsors(league):
    set_look(league, colour=league.colour, tagline="", picture=_photo(), by=None)
    for number in range(6):
        save_sponsor(league, None, name=f"Sponsor {number}", picture=_photo(), by=None)


def _photo():
    """A new one each time, which packs as badly as a photograph does."""
    return as_webp(Image.merge("RGB", [Image.effect_noise((100, 100), 60) for _ in "RGB"]).resize((400, 400)))


def _sign_on(league, random):
    names, teams = people(random), list(league.teams.values_list("id", flat=True))
    players = Player.objects.bulk_create(Player(league=league, name=names.pop()) for _ in range(SQUAD * len(teams)))
    number_namesakes(league)
    squads = {team: [each.id for each in players[at :: len(teams)]] for at, team in enumerate(teams)}
    Signing.objects.bulk_create(
        Signing(season=league.season, team_id=team, player_id=id) for team in teams for id in squads[team]
    )
    return squads


def _write_full_cards(matches, squads, random):
    """In bulk, as thousands of actions would take minutes."""
    cards, games, seats = [], [], []
    ids = count((Game.objects.aggregate(last=Max("id"))["last"] or 0) + 1)
    any_seat = Seat()
    for match in matches:
        played = invented.games(random, match.rules, [squads[side.team_id] for side in match.sides], 0.5)
        lost = sum(game.score.winner for game in played)
        card = {"version": 1, "based_on": 0, "outcome": MatchState.PLAYED, "score": (len(played) - lost, lost)}
        cards.append(Card(id=uuid4(), match_id=match.id, **card))
        for number, game in enumerate(played, 1):
            figures = {"state": game.score.state, "winner": game.score.winner, "points": game.score.points}
            games.append(Game(id=next(ids), card=cards[-1], number=number, **figures))
            seats += [(any_seat, (games[-1].id, side, id)) for side, pair in enumerate(game.players) for id in pair]
    Card.objects.bulk_create(cards)
    Game.objects.bulk_create(games)
    insert_copies(Seat, ["game", "side", "player"], seats)


def _finish(built, team):
    Competition.objects.filter(season__league=built.league).update(revision=F("revision") + 1)
    Message.objects.all().delete()
    store_stale_standings()
    return built.league.slug, cookies_of(built, team)
