"""The organiser's register of players."""

from django.core.paginator import Paginator
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from league.core.access import organiser
from league.core.edits import editing
from league.core.forms import posted
from league.core.pages import done, form_page
from league.core.transactions import reading
from league.features.players import actions, queries
from league.features.players.averages import qualifying
from league.features.players.duplicates import captaincies, is_leagues_contact, likely_duplicates
from league.features.players.forms import EraseForm, MergeForm, OtherPlayerForm, QualifyingForm
from league.features.seasons.player_lists import described
from league.features.seasons.queries import player_labels
from league.models import League, Organiser, Player
from league.pure.names.spelling import plain
from scoring.wording import listed

DUPLICATES_SHOWN = 10
NEWEST_CHECKED = 1000  # each against everyone, so that the time does not grow with the square of the players
PLAYERS_A_PAGE = 40


@organiser
def manage_players(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    search = request.GET.get("name", "")
    with reading():
        everyone = queries.full_names_with_teams(league)
        duplicates = [] if search else likely_duplicates(league, set(sorted(everyone)[-NEWEST_CHECKED:]))
    sought = plain(search)
    found = [(id, label) for id, label in everyone.items() if not sought or sought in plain(label)]
    context = {
        "search": search,
        "page": Paginator(found, PLAYERS_A_PAGE).get_page(request.GET.get("page")),
        "duplicates": [(one, other, everyone[one], everyone[other]) for one, other in duplicates[:DUPLICATES_SHOWN]],
        "more": len(duplicates[DUPLICATES_SHOWN:]),
    }
    if not league.is_club:
        context["back"] = reverse("manage_tournaments" if league.standalone else "manage_teams", args=[league.slug])
    return render(request, "players/manage.html", context)


@organiser
@editing
def edit_qualifying(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    form = QualifyingForm(posted(request), initial=vars(qualifying(league)))
    back = reverse("manage_players", args=[league.slug])

    def act() -> HttpResponse:
        actions.set_qualifying(league, by=user, **form.cleaned_data)
        return done(request, "Saved.", back)

    intro = (
        "How many games earn a place in the averages? "
        "Leave a box empty for half as many as the most that anyone in the division has played."
    )
    return form_page(request, form, act, title="Qualifying for the averages", intro=intro, back=back)


@organiser
def manage_player(request: HttpRequest, league: League, user: Organiser, player_id: int) -> HttpResponse:
    player = queries.player_of(league, player_id)
    latest_first = F("season__closed_on").desc(nulls_first=True), "-season", "-id"
    context = {
        "title": player_labels([player.id], full=True)[player.id],
        "shown_as": queries.named(league, [player.id])[player.id].label,
        "player": player,
        "signing": queries.present_signing(league, player),
        "signings": player.signings.select_related("season", "team").order_by(*latest_first),
        "back": reverse("manage_players", args=[league.slug]),
    }
    return render(request, "players/manage_player.html", context)


@organiser
def choose_duplicate(request: HttpRequest, league: League, user: Organiser, player_id: int) -> HttpResponse:
    player = queries.player_of(league, player_id)
    others = [(id, label) for id, label in queries.full_names_with_teams(league).items() if id != player.id]
    form = OtherPlayerForm(posted(request), players=others)

    def act() -> HttpResponse:
        return redirect("merge_players", league.slug, player.id, form.cleaned_data["other"])

    back = reverse("manage_player", args=[league.slug, player.id])
    return form_page(request, form, act, title=f"Merge {player}", button="Next", back=back)


@organiser
def merge_players(
    request: HttpRequest, league: League, user: Organiser, player_id: int, other_player_id: int
) -> HttpResponse:
    both = _labels_of(league, player_id, other_player_id)
    if len(both) < 2:
        raise Http404
    form = MergeForm(posted(request), players=both)
    back = reverse("manage_players", args=[league.slug])

    def act() -> HttpResponse:
        if kept := form.cleaned_data["keep"]:
            actions.merge_players(league, kept, other_player_id if kept == player_id else player_id, by=user)
            return done(request, f"{dict(both)[kept]} now has the games of both.", back)
        actions.keep_apart(league, player_id, other_player_id, by=user)
        return done(request, "They stay as two people, and you will not be asked again.", back)

    nights = queries.nights_played([player_id, other_player_id])
    people = [(label, sorted(nights[id])) for id, label in both]
    return form_page(
        request,
        form,
        act,
        title="One person or two?",
        template="players/merge.html",
        people=people,
        back=back,
        moment=lambda: _labels_of(league, player_id, other_player_id),
    )


def _labels_of(league: League, *ids: int) -> list[tuple[int, str]]:
    return [(each.id, each.shown) for each in described(league.players.filter(id__in=ids)) if each.id]


@organiser
def erase_player(request: HttpRequest, league: League, user: Organiser, player_id: int) -> HttpResponse:
    player = queries.player_of(league, player_id)
    name = plain(player.name)
    form = EraseForm(posted(request), contacts=_contacts(player))

    def act() -> HttpResponse:
        gone = actions.erase_player(player, by=user, others=form.others())
        named_after = [team.name for team in league.teams.all() if f" {name} " in f" {plain(team.name)} "]
        also = f" The team {listed(named_after)} still has the name: change it under Teams." if named_after else ""
        contacts = f" So are the contact details for {listed(gone)}." if gone else ""
        return done(request, f"The player is erased.{contacts}{also}", "manage_players", league.slug)

    intro = (
        f"Their name and page go for good. Their games stay, under “{actions.ERASED_NAME}”, so no result changes. "
        "Photos of cards, backups and files made earlier may still hold the name, and so may notes that shorten it."
    )
    return form_page(
        request,
        form,
        act,
        title=f"Erase {player}?",
        intro=intro,
        button="Erase",
        danger=True,
        back=reverse("manage_player", args=[league.slug, player.id]),
        moment=lambda: (list(league.players.filter(id=player.id).values_list("name")), _contacts(player)),
    )


def _contacts(player: Player) -> dict[int, str]:
    """Those who may be this player, by team, with 0 for the league."""
    contacts = {team.id: f"“{team.captain_name}”, the captain of {team}," for team in captaincies(player)}
    own = f"“{player.league.contact}”, the {player.league.noun}’s contact,"
    return contacts | ({0: own} if is_leagues_contact(player) else {})
