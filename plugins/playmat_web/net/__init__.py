"""The sockets: who may connect, and how their messages reach the tables."""
