"""Bounds on what pages may cost the server. `docs/authors/server.md` lists them."""

from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: int


TABLES = 1000
CONNECTIONS = 4000
PAGES_PER_TABLE = 32
"""A table may have this many pages in addition to one for each player."""
PLACES_PER_TABLE = 16
"""People and bots can join a lobby until it has this many."""
STAND_IN_SECONDS = 20
"""How long the host must be away before a player can stand in."""
TABLES_LISTED = 20
"""The console's link lists this many of the latest tables. It works for any other by its code."""
GUESTS_REMEMBERED = 100
PAGES_PER_GUEST = 4
IDLE_SECONDS = 12 * 3600

EDITORS_PER_TABLE = 8
"""This many guests can make a rule at once. The host always can."""
EDITOR_BUILDS = Rate(1, 12)
"""This counts a table's editors as they are opened, and as they are brought up to date with its set-up."""
EDITOR_PRESSES = Rate(10, 60)
PROPOSALS_PER_GUEST = 2
PROPOSALS_PER_TABLE = 8
PROPOSALS = Rate(1 / 5, 8)
RULES_MADE_BEFORE = 30

# These count by client address. The server's own machine is held only to the limit on guesses.
TABLES_PER_ADDRESS = 30
CONNECTIONS_PER_ADDRESS = 300
ARRIVALS = Rate(10, 400)
"""This counts new connections and changes of name or place, since every page at the table is told of those."""
MESSAGES_PER_ADDRESS = Rate(100, 400)
WRONG_CODES = Rate(1 / 6, 10)

MESSAGE_BYTES = 16 * 1024
MESSAGES = Rate(30, 90)
BYTES = Rate(16 * 1024, 48 * 1024)
HTTP_SECONDS = 30
UNSENT_BYTES = 2 * 1024 * 1024
PING_SECONDS = 2
SILENCE_SECONDS = 6

UNATTENDED_SECONDS = 600
"""A table that has had no page for this long is closed when a new one needs the room."""
IN_MEMORY_SECONDS = 30
"""A table that has had no page for this long is kept on disk alone."""
RULE_SECONDS = 2
BOT_SECONDS = 10
"""How long a bot may think without yielding."""
STUCK_SECONDS = 12
"""A worker that spends this long on one job is killed, because a watchdog cannot interrupt a call into C."""
CRASHES = 3
CRASH_SECONDS = 60
"""A table is stopped once its worker has died `CRASHES` times in this long while busy with it."""
EQUALISED_MS = 150
