"""`manage.py runserver`, on a copy of the source that the test edits."""

import shutil
import sys
from contextlib import suppress

from bs4 import BeautifulSoup
from django.urls import reverse

from tests.servers.processes import wait_until
from tests.servers.site import ROOT, Site


class Development(Site):
    def __init__(self, folder):
        super().__init__(folder, benny=(sys.executable, str(folder / "manage.py")), PYTHONPATH=str(folder))
        self.command = [*self.benny_command, "runserver", str(self.port)]

    def is_ready(self):
        return self.shows("/healthz", "ok")

    def shows(self, path, words):
        with suppress(OSError):  # while it reloads
            return words in self.get(path)
        return False

    def edit(self, file, old, new):
        path = self.folder / file
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))


def test_runserver_shows_each_edit_to_styles_templates_and_code(tmp_path, demo_data):
    for name in ("league", "scoring", "static", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "manage.py", tmp_path)
    shutil.copytree(demo_data, tmp_path / "data")
    with Development(tmp_path) as site:
        styles = BeautifulSoup(site.get("/demo/standings/"), "html.parser").select_one("[rel=stylesheet]")["href"]
        assert not site.shows(styles, "edited")
        assert '"files": []' in site.get(reverse("service_worker"))
        site.edit("static/" + styles.split("/", 3)[3], "body", "body.edited")
        assert site.shows(styles, "body.edited")

        def shows_the_template():
            (tmp_path / "templates/base.html").touch()  # Django misses an edit made before its first look at the files
            return site.shows("/demo/standings/", "Edited</body>")

        site.edit("templates/base.html", "</body>", "Edited</body>")
        wait_until(shows_the_template, "the template to be read again")

        site.edit("league/settings.py", 'STATIC_URL = f"/static/', 'STATIC_URL = f"/edited/')
        wait_until(lambda: site.shows("/demo/standings/", 'href="/edited/'), "the code to be loaded again")
