"""Reads every sentence in the source, so that a word is caught even on a page or in a message that no test opens."""

import ast
import re
from pathlib import Path

import pytest

from league.features.manual.guides import FOR_DEVELOPERS, GUIDES
from tests.wording import TRIBUNAL, UK_ONLY

ROOT = Path(__file__).parents[2]
# These belong to no league, or are about the code, or hold words that Benny reads and does not write.
NO_REGION = (
    *("league/features/demo/", "league/features/api/schemas.py", "league/features/api/endpoints.py"),
    *("league/features/backups/league_file/", "league/features/seasons/team_layout.py"),
    *("league/features/exchange/layouts/titles.py", "league/features/exchange/layouts/phrases.py"),
    *("templates/accounts/introduction.html", "templates/laptop/"),
)
# The API's values, and the text from which a cup player's link is signed, cannot change.
STORED_NAMES = ("league/features/api/schemas.py", "league/features/tournaments/codes.py")
# By file, how each string starts that is given to `say` somewhere else, or that no league's page shows.
EXCUSED = {
    "exchange/blocks.py": ("Cup ties", "Friendl", "A drive’s seats"),
    "exchange/layouts/parts.py": ("Cup", "Friendly"),
    "exchange/planning/changes.py": ("Friendlies, in no", "Cup ties, in no", "Drives"),
    "exchange/planning/plans.py": ("A club can bring in",),
    "exchange/views.py": ("Drives",),
    "fixtures/problem_file.py": (", which is not among",),
    "honours/forms.py": ("Type or paste them", "Give joint winners"),
    "honours/rolls.py": ("Joint holders",),
    "honours/shelves.py": ("plate", "cup"),
    "honours/winners.py": ("Joint winners",),
    "scorer/referee.py": ("Was that a revoke",),
    "seasons/rules_forms.py": ("Points and tie-breaks",),
    "seasons/team_forms.py": ("One team on each line",),
    "side_competitions/forms.py": ("Points for a walkover", "For the side that came"),
    "tournaments/drives/kinds.py": ("Drive",),
    "tournaments/knockouts/forms.py": ("A round on each cup night", "On dates to be arranged"),
    "tournaments/knockouts/kinds.py": ("Knockout", "A cup or play-off"),
    "tournaments/pairs/kinds.py": ("Each pair plays",),
    "tournaments/prizes.py": ("Plate winners",),
    "upkeep/forms.py": ("This password has",),
}


def written_in_python(source):
    """Strings that read as words, but for docstrings and what is given to `say`."""

    def within(node):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return
        if isinstance(node, ast.Call) and getattr(node.func, "attr", getattr(node.func, "id", "")) == "say":
            return
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and re.search(r" |^[A-Z][a-z]", node.value):
            yield re.sub(r"\{.*?}", "", node.value)
        for child in ast.iter_child_nodes(node):
            yield from within(child)

    return list(within(ast.parse(source)))


def written_in_template(source):
    """The text between tags, and the attributes that are shown or read aloud."""
    bare = re.sub(r"\{\{.*?}}|\{%.*?%}|\{#.*?#}|<(script|style)\b.*?</\1>", " ", source, flags=re.DOTALL)
    shown = re.findall(r'\b(?:aria-label|title|alt|placeholder)="([^"]*)"', bare)
    return [*shown, *re.split(r"<[^>]*>", bare)]


@pytest.fixture(scope="module")
def sentences():
    readers = {"league/features/**/*.py": written_in_python, "templates/**/*.html": written_in_template}
    return [
        (path.relative_to(ROOT).as_posix(), sentence.strip())
        for pattern, read in readers.items()
        for path in ROOT.glob(pattern)
        for sentence in read(path.read_text(encoding="utf-8"))
    ]


def test_the_readers_find_sentences_and_not_names_in_code():
    python = '"""A pub."""\nraise Refused(f"{pub} is a pub." + words.say("A cup.") + row["pub"])'
    assert written_in_python(python) == [" is a pub."]
    template = '<p class="pub" title="A cup">{{ words.pub }}{% if pub %}A squad{% endif %}</p>'
    assert [each.strip() for each in written_in_template(template) if each.strip()] == ["A cup", "A squad"]


def test_a_british_word_is_written_only_where_a_league_can_change_it(sentences):
    """Use `words.pub` or `words.say("…")`, or a word that both regions have."""
    british = [(path, each) for path, each in sentences if UK_ONLY.search(each) and not path.startswith(NO_REGION)]
    excused = {f"league/features/{file}": starts for file, starts in EXCUSED.items()}
    assert [(path, each) for path, each in british if not each.startswith(excused.get(path, ()))] == []


def test_no_screen_or_guide_sounds_like_a_tribunal(sentences):
    """The glossary in docs/architecture.md has the word to use."""
    guides = [
        (name, line)
        for name, path in GUIDES.items()
        if name not in FOR_DEVELOPERS
        for line in re.sub(r"```.*?```|`[^`]*`", "", path.read_text(encoding="utf-8"), flags=re.DOTALL).splitlines()
    ]
    shown = [(path, each) for path, each in sentences if not path.startswith(STORED_NAMES)]
    assert [(where, each) for where, each in shown + guides if TRIBUNAL.search(each)] == []
