"""What a test runs in a child process, which cannot import a test's own module."""

import subprocess
import sys


def read_stdin_in_a_grandchild(connection):
    connection.send(subprocess.check_output([sys.executable, "-S", "-c", "import sys; print(end=sys.stdin.read())"]))
