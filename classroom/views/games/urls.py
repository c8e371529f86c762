from django.urls import path

from classroom.views.games import against_bots, table

urlpatterns = [
    path("tables/<id:table_id>/move/", table.move, name="move"),
    path("tables/<id:table_id>/", table.table, name="table"),
    path("tables/<id:table_id>/seats/<id:number>/", table.watch, name="watch-seat"),
    path("tables/<id:table_id>/again/", against_bots.again, name="play-again"),
    path("games/", against_bots.choose, name="games"),
    path("games/<slug:slug>/", against_bots.start, name="play-bots"),
]
