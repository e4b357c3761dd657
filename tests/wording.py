"""Words that a reader should not meet."""

import re

# "Table", "draw" and "tie" are left out, since Americans too sit at one, make another and break the third.
UK_ONLY = re.compile(
    r"\b(fixtures?|pubs?|walkovers?|squads?|cups?|level|round-ups?|noticeboard|(un)?tick(s|ed|ing)?|play-offs?|drives?"
    r"|knockouts?|plate|trumps|revok\w+|surnames?|whitewash\w*|dead heats?|friendl(y(?! game)|ies)|tie-breaks?"
    r"|joint (winners|holders|champions?)"
    r"|running order|presentation night|secretar(y|ies)|landlord\w*|postcodes?|fortnight\w*|afresh|whilst|towards"
    r"|(organ|apolog|recogn|penal|final|random|custom|summar|author)is(e|ing|ation)\w*|(col|hon|fav|neighb|behavi)our\w*"
    r"|centre|(def|off|lic)ence\w*|(cancel|label|travel)l(ed|ing)|programmes?|cheques?|grey|spelt|learnt"
    r"|\d\d? (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(r?uary|ch|il|e|y|ust|t?ember|ober)?"
    r"|\d\.\d\d [ap]m)\b|£|\d=$",
    re.IGNORECASE,
)
TRIBUNAL = re.compile(
    r"\b(breach\w*|provisional\w*|settled|unopposed|challenged|rulings?|(over)?ruled(?! out)|entrants?|waive\w*"
    r"|object(ed|ion)\w*|queried|ineligible|uph[eo]ld)\b",
    re.IGNORECASE,
)
