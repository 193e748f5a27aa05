from hypothesis import given
from hypothesis import strategies as some

from playmat_tiles import packets
from playmat_tiles.frames import Decoder, crc, frame
from playmat_tiles.lights import Picture

AWKWARD = some.lists(some.sampled_from(b"\x7e\x7d\x5e\x5d\xa5\x00") | some.integers(0, 255), max_size=200).map(bytes)
NOISE = some.binary(max_size=400) | AWKWARD
PACKETS = NOISE.map(lambda data: data[:16])


@given(NOISE, PACKETS, some.integers(1, 40))
def test_the_next_good_frame_is_found_after_any_noise_however_it_is_cut_up(noise, packet, size):
    stream, decoder = noise + frame(packet), Decoder()
    found = [got for at in range(0, len(stream), size) for got in decoder.feed(stream[at : at + size])]
    assert found[-1] == packet


@given(some.lists(NOISE))
def test_any_bytes_are_read_without_an_error_and_in_bounded_memory(chunks):
    decoder = Decoder()
    for chunk in [*chunks, b"\x01" * 10_000]:
        decoder.feed(chunk)
        packets.read(chunk[:14])
        assert len(decoder.unfinished) <= 40


@given(PACKETS.filter(bool))
def test_no_flipped_bit_gets_through(packet):
    good = frame(packet)
    for bit in range(8 * len(good)):
        bad = (int.from_bytes(good) ^ 1 << bit).to_bytes(len(good))
        assert not any(Decoder().feed(bad))


def test_the_bytes_are_those_of_the_protocol_page():
    assert crc(b"123456789") == b"\x29\xb1"
    packet = packets.show((0, 2, 5), 7, 0x7E, 3, Picture((0x30, 0x30, 0, 0, 0, 0x40), "pulse"))
    assert frame(packet).hex(" ") == "7e 67 7d 5e 03 01 30 30 00 00 00 40 06 31 03 7d 5e 7e"
