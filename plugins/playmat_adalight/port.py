"""Opens the serial port, or says what to do about it."""

from __future__ import annotations

import serial
from serial.tools import list_ports

import playmat
from playmat import ui
from playmat_adalight.options import Options


def open_port(options: Options) -> serial.Serial:
    if not options.port:
        raise playmat.SetupError(f"the renderer adalight needs --set adalight.port=PORT; {_describe_ports()}")
    try:
        # No write timeout: the rest of a frame that was cut short would be read as commands.
        return serial.serial_for_url(options.port, options.baud, timeout=0, exclusive=True)
    except Exception as error:  # pyserial lets through whatever the system or a URL's parser raises.
        advice = f"{ui.port_advice(options.port, error)} ({_describe_ports()})"
        raise playmat.SetupError(f"options.adalight.port: cannot open {options.port!r}: {advice}") from None


def _describe_ports() -> str:
    ports = sorted(port.device for port in list_ports.comports())
    return f"the ports here are {', '.join(ports)}" if ports else "no serial port is plugged in"
