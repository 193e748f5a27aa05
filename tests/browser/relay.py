"""A proxy on loopback that serves under a path prefix, and whose links can go dead with no close."""

import contextlib
import socket
import socketserver
import threading

from browser.pages import address

PREFIX = "games/cards/"


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Link)
        self.port, self.onward = self.server_address[1], ("127.0.0.1", server.port)
        self.url = address(self, PREFIX)
        self.gates, self.links, self.refused = [], [], None
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def hold(self):
        """Nothing more passes on the links that are open now."""
        for gate in self.gates:
            gate.clear()

    def refuse(self, text):
        """Cuts the open links, and from now on each on which these bytes are sent. `None` lets all pass again."""
        self.refused = text
        for link in self.links:
            with contextlib.suppress(OSError):
                link.shutdown(socket.SHUT_RDWR)

    def close(self):
        for gate in self.gates:
            gate.set()
        self.shutdown()
        self.server_close()


class _Link(socketserver.BaseRequestHandler):
    def handle(self):
        gate = threading.Event()
        gate.set()
        self.server.gates.append(gate)
        self.server.links.append(self.request)
        with socket.create_connection(self.server.onward) as onward:
            back = threading.Thread(target=_pass_on, args=[onward, self.request, gate], daemon=True)
            back.start()
            _pass_on(self.request, onward, gate, self._is_refused)
            back.join()

    def _is_refused(self, data):
        return self.server.refused is not None and self.server.refused in data


def _pass_on(source, sink, gate, is_refused=lambda data: False):
    with contextlib.suppress(OSError):
        while (data := source.recv(65536)) and not is_refused(data):
            gate.wait()
            sink.sendall(data.replace(f"GET /{PREFIX}".encode(), b"GET /", 1))
    gate.wait()
    with contextlib.suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
