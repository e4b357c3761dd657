"""A real browser at phone size, on a real `benny serve`.

    def test_a_captain_sees_the_match_that_is_due(demo_site, captain, axe):
        captain.goto("/demo/captain/")
        expect(captain.get_by_role("link", name="Send the score")).to_be_visible()
        axe(captain)

Sites come from tests/conftest.py, and each test has its own data: `demo_site`, `empty_site`, `either_site` to
run in both modes, or `start_site(...)` for other settings. A site has `url`, `organiser_link`, `captain_link` and
`setup_link`; `benny("table", "demo")` runs a command on its data and `shell("print(Team.objects.count())")` runs
Python. Both return what was printed. `stop()` and `start()` take it away and bring it back.

Pages are Playwright's, and take addresses such as "/demo/". `organiser`, `captain` and `player` are three phones on
`demo_site`. `new_phone(site)` makes another; `new_phone(site, link)` also opens a link and presses its button; other
options go to Playwright's `launch_persistent_context`, such as `java_script_enabled=False` or `viewport=`.

A test fails on a script error, a console error, a breach of the content security policy, a missing file or a 5xx.
One that provokes such a thing finds it in `problems`, and removes it.

Playwright keeps an event loop running, and Django refuses to use a database under one. So Playwright lasts only for
this folder, whose tests leave the `db` fixture alone and read their sites through `shell`.
"""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from scripts.system_packages import CHROMIUM_NAMES
from tests.servers.processes import program

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "locale": "en-GB"}
NO_BACKGROUND_NETWORKING = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Drawing Chromium's own toolbar is half the cost of starting it. This list replaces Playwright's.
UNUSED_FEATURES = (
    "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,SpareRendererForSitePerProcess,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,SkipListAccountsWithoutGaiaCookies"
)
# No page lives long enough to repay optimising its scripts, and no profile to repay storing them compiled.
SHORT_LIVED_SCRIPTS = ["--js-flags=--max-opt=1", "--v8-cache-options=none"]
WCAG_22_AA = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "reporter": "no-passes",
}
# Only colours differ between the themes.
COLOURS = WCAG_22_AA | {"runOnly": {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}}
PLACE_DOCKS = "(docks, position) => docks.forEach((dock) => (dock.style.position = position))"
TIMEOUT_MS = 30_000

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="package")
def launch(tmp_path_factory):
    """Starts Chromium on a new profile. Storage on disk behaves differently from that of an incognito context."""
    chromium = {
        "executable_path": program(*CHROMIUM_NAMES),
        "args": [*NO_BACKGROUND_NETWORKING, *SHORT_LIVED_SCRIPTS, f"--disable-features={UNUSED_FEATURES}"],
    }
    with sync_playwright() as playwright:
        start = playwright.chromium.launch_persistent_context
        yield lambda **options: start(tmp_path_factory.mktemp("profile"), **chromium | options)


@pytest.fixture(scope="module")
def browser(launch):
    """For pages that need no site."""
    with launch() as context:
        yield context


@pytest.fixture
def problems():
    """What went wrong in the test's pages."""
    return []


@pytest.fixture
def new_phone(launch, problems):
    """Makes a page in a browser of its own."""
    contexts = []

    def note_message(message):
        # A refusal's 4xx and a lost signal are logged like this too. `note_response` judges those.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            problems.append(f"Console: {message.text}")

    def note_response(response):
        is_file = response.request.resource_type in ("stylesheet", "script", "image", "font", "manifest")
        if response.status >= (400 if is_file else 500):
            problems.append(f"{response.status} from {response.url}")

    def new(site, link=None, **options):
        context = launch(base_url=site.url, **PHONE | options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("console", note_message)
        context.on("response", note_response)
        context.on("weberror", lambda fault: problems.append(f"Script: {fault.error}"))
        [page] = context.pages
        if link:
            page.goto(link)
            page.locator("main").get_by_role("button").first.click()
            page.wait_for_url(lambda url: url != link)
        return page

    yield new
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def organiser(demo_site, new_phone):
    return new_phone(demo_site, demo_site.organiser_link)


@pytest.fixture
def captain(demo_site, new_phone):
    """Knows a team of the demo that has a score to send."""
    return new_phone(demo_site, demo_site.captain_link)


@pytest.fixture
def player(demo_site, new_phone):
    return new_phone(demo_site)


@pytest.fixture
def axe():
    """Checks that a page, as it stands, meets WCAG 2.2 AA in both themes and does not scroll sideways."""

    def check(page):
        page.wait_for_load_state()
        # Whatever is scrolling under a sticky bar looks too small to axe. The keyboard check sees to what a bar hides.
        page.locator(".dock, .tabs").evaluate_all(PLACE_DOCKS, "static")
        for theme, rules in (("dark", COLOURS), ("light", WCAG_22_AA)):
            page.emulate_media(color_scheme=theme)
            runner = Axe(axe_script="null") if page.evaluate("'axe' in window") else Axe()  # loading it is slow
            results = runner.run(page, options=rules)
            assert not results.violations_count, f"{page.url}, {theme} theme:\n{results.generate_report()}"
        page.locator(".dock, .tabs").evaluate_all(PLACE_DOCKS, "")
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= page.viewport_size["width"], f"{page.url} scrolls sideways"

    return check
