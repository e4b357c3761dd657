"""A certificate for each winner. A great many are printed by a job."""

from league.core.jobs import Product, Progress
from league.core.pdf import pdf_name
from league.core.transactions import reading
from league.features.honours.presentations import presentations_of
from league.features.printing.binding import bind, markup_of
from league.features.printing.printouts import Printout
from league.models import Job, League, Season

AT_ONCE = 100


def certificates_of(league: League, season: Season) -> Printout:
    honours = [honour for each in presentations_of(league, season) if each.year for honour in each.year.honours]
    markup = markup_of(league, "honours/certificates.html", {"season": season})
    title, is_long = f"Certificates {season}", len(honours) > AT_ONCE
    return Printout(title, is_long, lambda progress: bind(markup, honours, progress, at_once=AT_ONCE))


def print_certificates(job: Job, progress: Progress) -> Product:
    with reading():
        printout = certificates_of(job.league, job.league.seasons.get(id=job.arguments["season"]))
    return Product(printout.make(progress), pdf_name(printout.title))
