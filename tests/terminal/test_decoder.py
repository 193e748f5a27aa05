import pytest
from hypothesis import given
from hypothesis import strategies as st

from playmat_terminal.decoder import Decoder


def decoded(*chunks):
    decoder = Decoder()
    return "".join(decoder.decode(chunk) for chunk in (*filter(None, chunks), b""))


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ("é名".encode(), "é名"),
        (b"\xe9a\xe9", "éaé"),
        (b"\x9ba", "a"),
        (b"\x1b", "\x1b"),
        (b"\x1b[1;2A\x1b[<0;3;4M", "\x1b[1;2A\x1b[<0;3;4M"),
        (b"\x1b[M\x22\xc3\xa9\x1b[M\x23\xc3\xa9", "\x1b[<2;163;137M\x1b[<2;163;137m"),
        (b"\x1b[32;300;5M\x1b[67;301;5M\x1b[97;1;1M", "\x1b[<0;300;5M\x1b[<35;301;5M\x1b[<65;1;1M"),
        (b"\x1b[M\x20\x00\x25a", "a"),
    ],
)
def test_input_reads_the_same_wherever_it_is_split(data, text):
    assert {decoded(data[:split], data[split:]) for split in range(len(data))} == {text}


@given(st.lists(st.binary(max_size=6) | st.sampled_from([b"\x1b[M", b"\x1b[", b"\xc3"])))
def test_any_bytes_become_text_and_the_next_keys_still_come(chunks):
    assert decoded(*chunks, b"abcdef").encode().endswith(b"def")
