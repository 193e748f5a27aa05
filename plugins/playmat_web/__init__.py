"""Play from phones and browsers. Its interface is the renderer `web` and the command `playmat serve`."""
