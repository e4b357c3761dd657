"""Merging and erasing players, and setting the qualifying minimum."""

from collections.abc import Collection

from django.db.models import Q

from league.core.actors import Actor
from league.core.asking import confirm
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.players.duplicates import captaincies, is_leagues_contact
from league.features.players.mentions import replace_mentions
from league.features.players.queries import nights_played
from league.features.seasons.actions.columns import rename_in_columns
from league.features.seasons.actions.entrants import relabel_entrants, set_name
from league.features.seasons.actions.rolls import rename_on_rolls
from league.features.seasons.actions.squads import first_signed
from league.features.seasons.queries import player_labels
from league.features.signups.actions.places import forget_sign_ups, hand_over_sign_ups
from league.models import Competition, Entrant, League, Player
from league.models.broken_rules import Qualifying
from league.models.cards import CardSigning
from league.models.money import LedgerLine, OwnFee
from league.models.teams import Namesakes
from league.pure.names.labels import short_key
from league.pure.names.spelling import plain

# One word, so that shortening a surname to its initial leaves it whole.
ERASED_NAME = "Anonymous"


def set_qualifying(league: League, *, player_games: int | None, pair_games: int | None, by: Actor) -> None:
    with changing(league, by=by, action="qualifying.set") as change:
        row, _ = Qualifying.objects.get_or_create(league=league)
        change.update(row, player_games=player_games, pair_games=pair_games)


def merge_players(league: League, kept_id: int, dropped_id: int, *, by: Actor) -> None:
    """Give one player the other's games, fees and squads. Where both are in a squad, the kept one's stands."""
    with changing(league, by=by, action="players.merged") as change:
        kept, dropped = _two_players(league, kept_id, dropped_id)
        nights = nights_played([kept.id, dropped.id])
        if both := nights[kept.id] & nights[dropped.id]:
            raise Refused(
                f"Both played on {league.region.long_day(max(both))}, so they are two people. "
                "If a card of that night is wrong, correct it first."
            )
        drawn = kept.entrants.exclude(competition__kind=Competition.Kind.SIDE)
        if shared := drawn.filter(competition__entrants__players=dropped).first():
            raise Refused(f"Both are in {shared.competition}, so they are two people.")
        change.rewords(Competition.objects.filter(id__in=dropped.entrants.values("competition")))
        # In their very place, as the first of a pair is named first and says where it is at home.
        places = Entrant.players.through.objects.filter(player=dropped)
        places.exclude(entrant__in=list(kept.entrants.all())).update(player=kept)
        dropped.substitutes.update(absentee=kept)
        change.rewords(Competition.objects.filter(id__in=dropped.seats.values("game__card__match__round__competition")))
        dropped.seats.update(player=kept)
        for money in (LedgerLine, OwnFee):
            money.objects.filter(player=dropped).update(player=kept)
        hand_over_sign_ups(dropped, kept)
        if not CardSigning.objects.filter(player=dropped).exists():  # or correcting a card would end their signing
            CardSigning.objects.filter(player=kept, season__in=dropped.signings.values("season")).delete()
        for spell in dropped.signings.filter(left_on=None):
            if own := kept.signings.filter(season=spell.season_id, left_on=None).first():
                own.signed_on = first_signed(own, spell)
                own.save(update_fields=["signed_on"])
                spell.delete()
        dropped.signings.update(player=kept)
        told_apart = Namesakes.objects.filter(Q(first=dropped) | Q(second=dropped)).values_list("first", "second")
        _tell_apart(kept.id, {id for pair in told_apart for id in pair} - {kept.id, dropped.id})
        change.before, change.after = {"player": dropped.id}, {"player": kept.id}
        rename_in_columns(dropped, player_labels([kept.id], full=league.full_names)[kept.id])
        rename_on_rolls(dropped, kept.name)
        kept.wins.add(*dropped.wins.all())
        dropped.delete()
        _keep_plainer_label(kept, dropped)
        relabel_entrants(league, change)


def keep_apart(league: League, one_id: int, other_id: int, *, by: Actor) -> None:
    """Remember that two players are different people."""
    with changing(league, by=by, action="players.kept_apart") as change:
        one, other = _two_players(league, one_id, other_id)
        _tell_apart(one.id, {other.id})
        change.after = {"players": [one.id, other.id]}


def erase_player(player: Player, *, by: Actor, others: Collection[int] = ()) -> list[str]:
    """Forget who a player was, and their details as a contact. Every card and table stays as it is.

    `others` are teams whose captain, or 0 if the league's contact, is someone else. Returns whose contact has gone.
    """
    league = player.league
    with changing(league, by=by, action="player.erased") as change:
        change.before, name = {"player": player.id}, player.name
        forget_sign_ups(player)
        rename_in_columns(player, ERASED_NAME, erased=True)
        rename_on_rolls(player, ERASED_NAME, erased=True)
        captained = [team for team in captaincies(player) if team.id not in others]
        league.teams.filter(id__in=[team.id for team in captained]).update(
            captain_name="", captain_phone="", captain_email=""
        )
        league.imports.all().delete()  # taking one back could bring the name or number back with it
        gone = [team.name for team in captained]
        if is_leagues_contact(player) and 0 not in others:
            League.objects.filter(id=league.id).update(contact="")
            gone.append(f"the {league.noun}")
        has_scores = player.seats.exists() or player.entrants.exists() or player.substitutes.exists()
        if has_scores or player.wins.exists() or LedgerLine.objects.filter(player=player).exists():
            player.signings.filter(season=league.season, left_on=None).update(left_on=league.today())
            set_name(player, ERASED_NAME, erased=True)
            relabel_entrants(league, change)
        else:
            league.players.filter(id=player.id).delete()
        if lines := replace_mentions(league, change, name, ERASED_NAME):
            confirm("The name is in other places too", lines, button="Erase it there too")
    return gone


def _keep_plainer_label(kept: Player, dropped: Player) -> None:
    """Two entries for one person were never namesakes."""
    if short_key(kept.name) == short_key(dropped.name):
        others = kept.league.players.exclude(id=kept.id).values_list("name", flat=True)
        is_alone = short_key(kept.name) not in map(short_key, others)
        kept.number = 0 if is_alone else min(kept.number or 0, dropped.number or 0)
        kept.shares_full_name = plain(kept.name) in map(plain, others)
        kept.save(update_fields=["number", "shares_full_name"])


def _two_players(league: League, one_id: int, other_id: int) -> tuple[Player, Player]:
    found = league.players.filter(erased=False).in_bulk([one_id, other_id])
    if len(found) < 2:
        raise Refused("Choose two different players from the list.")
    return found[one_id], found[other_id]


def _tell_apart(player_id: int, others: set[int]) -> None:
    rows = (Namesakes(first_id=min(player_id, other), second_id=max(player_id, other)) for other in others)
    Namesakes.objects.bulk_create(rows, ignore_conflicts=True)
