"""The kinds of work. Each has a process, so that neither a thinking bot nor a form holds up a race between people."""

FORMS = "forms"
RACES = "races"
BOT_RACES = "bot-races"
TURNS = "turns"
ALL = (FORMS, RACES, BOT_RACES, TURNS)
