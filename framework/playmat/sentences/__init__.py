"""House rules as sentences: the grammar of a set-up, reading and printing, and the variants that they become."""
