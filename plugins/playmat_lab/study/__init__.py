"""What a designer wants to know beyond who wins: scores, the lead, luck against skill, and the choices of winners."""
