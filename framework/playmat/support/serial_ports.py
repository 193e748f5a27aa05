"""Explains why a serial port would not open."""

import errno


def port_advice(port: str, error: Exception) -> str:
    """Returns what to do about an error from pyserial's `serial_for_url`."""
    code = getattr(error, "errno", None)
    text = str(error)
    if "://" in port:
        refused = isinstance(error.__context__, ConnectionRefusedError)
        return "nothing listens there" if refused else f"{text}. A URL looks like socket://127.0.0.1:7777"
    # On Windows pyserial keeps no errno, only the class name in its text. There PermissionError means a busy port.
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError" in text:
        return "there is no such port. Plug the cable in"
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in text:
        return "it is busy. Close the program that has it in use, such as a serial monitor or another playmat"
    if code in (errno.EACCES, errno.EPERM):
        return "permission denied. Join the group that owns it (on Linux `dialout` or `uucp`), then log in again"
    return f"{text}. Is it a serial port?"
