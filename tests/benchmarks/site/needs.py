"""The queries and peak memory of uncached pages. This runs in the site's own shell."""

import gc
import json
import tracemalloc

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext


def report(pages, cookies):
    client, needs = Client(), {}
    client.cookies.load(cookies)
    for kind, path in pages.items():
        client.get(path, headers={"Host": "localhost:1"})  # loads the page's code and templates
        gc.collect()  # empties the free lists, whose objects a small page would get without being charged
        tracemalloc.start()
        with CaptureQueriesContext(connection) as queries:
            assert client.get(path, headers={"Host": "localhost:2"}).status_code == 200
        needs[kind] = len(queries), tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    print(json.dumps(needs))
