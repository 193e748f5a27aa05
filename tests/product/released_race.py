"""A race that can be run at any speed. A release ran it to store a best time, and a test runs it to meet that time."""

import playmat


def win_a_race(pause_ms):
    """Plays Blink to the end, with Bo playing only when Ann cannot. Returns the caption, which has the time."""
    host = playmat.Host(playmat.Setup("blink", ["Ann", "Bo"], seed=1), recorder=playmat.Recorder(), guided=True)
    host.control("ready")
    while host.stage != "over":
        host.tick(pause_ms)
        if attempts := sorted(_legal_attempts(host)):
            host.attempt(*attempts[0])
    return host.scene().caption


def _legal_attempts(host):
    for gesture in host.scene().gestures:
        for target in gesture.targets or [None]:
            if host.refusal(gesture.seat, gesture.action(target)) is None:
                yield gesture.seat, gesture.action(target)
