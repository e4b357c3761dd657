"""Most tests start from the same few leagues, and copying rows is many times quicker than making them again."""

import pickle
from functools import wraps
from uuid import uuid4

from django.apps import apps
from django.db import connection, transaction
from django.utils import timezone

from league.features.backups.rows import insert
from league.models import League


def remembering_rows(make):
    """In an empty database, a call that was already made this minute is answered with the rows that it left."""
    made = {}

    @wraps(make)
    def make_or_copy(*arguments):
        call = pickle.dumps(arguments), timezone.now().replace(second=0, microsecond=0)
        if _tables_with_rows():
            make(*arguments)
        elif call in made:
            _copy_in(made[call])
        else:
            make(*arguments)
            made[call] = {table: list(table._base_manager.values_list()) for table in _tables_with_rows()}

    return make_or_copy


def _tables_with_rows():
    tables = list(apps.get_app_config("league").get_models(include_auto_created=True))
    with connection.cursor() as cursor:
        cursor.execute("SELECT " + ", ".join(f"EXISTS (SELECT 1 FROM {table._meta.db_table})" for table in tables))
        return [table for table, has_rows in zip(tables, cursor.fetchone(), strict=True) if has_rows]


@transaction.atomic
def _copy_in(tables):
    for table, rows in tables.items():
        insert(table, table._meta.concrete_fields, rows, connection.alias)
    League.objects.update(epoch=uuid4())  # or the pages that an earlier test left in the cache would be this one's
