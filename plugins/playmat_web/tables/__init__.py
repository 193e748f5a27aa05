"""The tables. Nothing here touches a socket or a clock: messages and the time come in, and messages go out."""
