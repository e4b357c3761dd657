from django.urls import include, path

from league.features.tournaments.drives.views import hosts, players, prizes
from league.features.tournaments.views import by_hand, names

_hosts = [
    path("", hosts.set_up_drive, name="set_up_drive"),
    path("settings/", hosts.edit_drive, name="edit_drive"),
    path("players/", players.drive_players, name="drive_players"),
    path("players/<int:player_id>/", names.rename_guest, name="rename_guest"),
    path("players/<int:player_id>/erase/", names.erase_guest, name="erase_guest"),
    path("players/<int:player_id>/rounds/", players.rounds_played, name="rounds_played"),
    path("draw/", hosts.draw_seats, name="draw_seats"),
    path("type/", by_hand.type_seats, name="type_seats"),
    path("take-back/", hosts.take_back_draw, name="take_back_seats"),
    path("cards-replaced/", hosts.cards_replaced, name="cards_replaced"),
    path("prizes/<int:drive_prize_id>/", prizes.pick_winners, name="pick_winners"),
    path("print/<slug:paper>/", hosts.drive_paper, name="drive_paper"),
]

urlpatterns = [
    path("<slug:slug>/manage/cups/<int:tournament_id>/drive/", include(_hosts)),
]
