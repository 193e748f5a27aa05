// playmat's sketch for Move38 Blinks. Every tile runs it: the one with the cable talks to the computer,
// and the others relay over infrared. It knows no game. docs/authors/tiles-protocol.md describes the packets.

#include <string.h>
#include <util/delay.h>

#include "Serial.h"

enum : byte { PROTOCOL = 1 };
enum : byte { ATTENTION = 0xA5, FLAG = 0x7E, ESCAPE = 0x7D, ESCAPED_BIT = 0x20 };

// A packet's first byte is its kind and a tile's name.
enum : byte { READY = 0x00, REPORT = 0x20, CALL = 0x40, SHOW = 0x60, HEARD = 0x80, KIND = 0xE0, NAME = 0x1F };
enum : byte { CALL_SIZE = 5, SHOW_SIZE = 10, HEARD_SIZE = 2, LONGEST = 16, TAG_SIZE = 3 };

// Where things lie in a report.
enum : byte { TAG = 1, EDITION = 4, ECHO = 5, CLICKS = 6, TOUCHES = 8, REPORT_SIZE = 14 };

enum : byte { TOUCHING = 0x20, RECEIPT = 0x20, MARK = 0x40 };
enum : byte { STEADY, PULSE, BLINK, SPIN, SPARKLE, SWEEP };
enum : byte { CABLE = 6, NOWHERE = 7 };  // The ways home that are not faces.
enum : uint16_t { REPEAT_MS = 1500, REPEAT_CLICK_MS = 600, RECEIPT_MS = 160, LINGER_MS = 300 };
enum : uint16_t { DROWSY_MS = 1000, PATIENCE = 1500 };

ServicePortSerial cable;

byte report[REPORT_SIZE];  // Always up to date, so it is also the tile's own state.
byte heard;                // The latest edition that the computer has acknowledged.
bool reportDue;
bool clickUnheard;
Timer repeat;
Timer drowsy;  // The click that wakes the tiles is not meant for the game.
byte home;  // The way to the computer: a face, CABLE or NOWHERE.
byte lastTried;

byte animation;
byte picture[FACE_COUNT];

byte inbox[LONGEST + 2];
byte inboxLength;

// A face holds one datagram each way. So each end flips a bit of its face value when it has taken one,
// and the other end sends no more until then.
byte receiptsGiven[FACE_COUNT];
byte receiptsSeen[FACE_COUNT];
Timer awaited[FACE_COUNT];

Timer lingering[FACE_COUNT];

byte name() { return report[0] & NAME; }

// The cable

uint16_t crcWith(uint16_t crc, byte value) {
  crc ^= (uint16_t)value << 8;
  for (byte bit = 0; bit < 8; bit++) crc = crc & 0x8000 ? (crc << 1) ^ 0x1021 : crc << 1;
  return crc;
}

uint16_t crcOf(const byte *data, byte length) {
  uint16_t crc = 0xFFFF;
  while (length--) crc = crcWith(crc, *data++);
  return crc;
}

void writeEscaped(byte value) {
  if (value == FLAG || value == ESCAPE) {
    cable.write((byte)ESCAPE);
    value ^= ESCAPED_BIT;
  }
  cable.write(value);
}

void writeFrame(const byte *data, byte length) {
  uint16_t crc = crcOf(data, length);
  cable.write((byte)FLAG);
  while (length--) writeEscaped(*data++);
  writeEscaped(crc >> 8);
  writeEscaped(crc);
  cable.write((byte)FLAG);
}

// The UART holds two bytes and has no interrupt, so the tile does nothing else while a frame comes in.
// millis() stands still meanwhile, which is why patience is counted: it lasts 30 to 70 ms.
byte readFrame() {
  byte length = 0, flip = 0;
  bool begun = false;
  for (uint16_t patience = PATIENCE; patience; patience--) {
    if (!cable.available()) {
      _delay_us(20);
      continue;
    }
    byte value = cable.read();
    if (value == FLAG) {
      if (length) return length > 2 && !crcOf(inbox, length) ? length - 2 : 0;
      begun = true;
    } else if (value == ESCAPE) {
      flip = ESCAPED_BIT;
    } else if (begun) {
      if (length == sizeof inbox) break;
      inbox[length++] = value ^ flip;
      flip = 0;
    }
  }
  return 0;
}

void answerAttention() {
  bool wanted = false;
  while (cable.available()) wanted |= cable.read() == ATTENTION;
  if (!wanted) return;
  byte ready[2 + TAG_SIZE] = {(byte)(READY | name()), PROTOCOL};
  memcpy(ready + 2, report + TAG, TAG_SIZE);
  writeFrame(ready, sizeof ready);
  inboxLength = readFrame();
}

// Packets. A function here that returns false must be called again in the next loop.

bool send(const byte *data, byte length, byte way) {
  if (way == CABLE) {
    writeFrame(data, length);
  } else if (way < FACE_COUNT && report[TOUCHES + way]) {
    if (!awaited[way].isExpired()) return false;
    awaited[way].set(RECEIPT_MS);
    sendDatagramOnFace(data, length, way);
  }
  return true;
}

bool passOn(const byte *data, byte length) {
  byte rest[LONGEST];
  memcpy(rest, data, length);
  byte hops = rest[length - 1];
  rest[length - 1] = hops >> 4;
  if (!rest[length - 1]) length--;
  byte face = (hops & 0x0F) - 1;
  return face >= FACE_COUNT || send(rest, length, face);
}

void obey(const byte *data) {
  byte kind = data[0] & KIND, named = data[0] & NAME;
  if (kind == CALL) {
    if (named && !memcmp(data + 2, report + TAG, TAG_SIZE)) report[0] = REPORT | named;
  } else if (named != name()) {
    return;
  } else if (kind == SHOW) {
    heard = data[2];
    animation = data[3];
    memcpy(picture, data + 4, FACE_COUNT);
  } else {
    heard = data[1];
    return;
  }
  report[ECHO] = data[1];
  reportDue = true;
}

// The size of a packet without its route. Nothing is as long as the size of an unknown kind.
byte sizeOf(byte kind) {
  if (kind == CALL) return CALL_SIZE;
  if (kind == SHOW) return SHOW_SIZE;
  return kind == HEARD ? HEARD_SIZE : 0xFF;
}

bool take(const byte *data, byte length, byte from) {
  byte kind = data[0] & KIND;
  if (kind == REPORT) return from == home || send(data, length, home);
  byte size = sizeOf(kind);
  if (length < size) return true;
  home = from;
  if (length > size) return passOn(data, length);
  obey(data);
  return true;
}

void takeDatagrams() {
  FOREACH_FACE(face) {
    if (isDatagramReadyOnFace(face) && take(getDatagramOnFace(face), getDatagramLengthOnFace(face), face)) {
      markDatagramReadOnFace(face);
      receiptsGiven[face] ^= RECEIPT;
    }
    setValueSentOnFace(name() | receiptsGiven[face], face);
  }
}

// A tile that has lost its way home tries its neighbours in turn.
byte wayHome() {
  if (home != NOWHERE) return home;
  FOREACH_FACE(tries) {
    if (++lastTried == FACE_COUNT) lastTried = 0;
    if (report[TOUCHES + lastTried]) break;
  }
  return lastTried;
}

void sendReport() {
  if (heard == report[EDITION]) clickUnheard = false;
  else if (name() && repeat.isExpired()) reportDue = true;
  if (reportDue && send(report, REPORT_SIZE, wayHome())) {
    reportDue = false;
    repeat.set(clickUnheard ? REPEAT_CLICK_MS : REPEAT_MS);
  }
}

// What happens to the tile

void noteNews() {
  report[EDITION]++;
  if (name()) reportDue = true;
}

bool noteTouch(byte face, byte touch) {
  if (touch == report[TOUCHES + face]) return false;
  report[TOUCHES + face] = touch;
  if (face == home) home = NOWHERE;
  awaited[face].set(1);  // A datagram would go out in place of the face value, which tells a newcomer our name.
  noteNews();
  return true;
}

// One lost packet can silence a face for longer than blinklib waits, so a neighbour lingers a little more.
// But when a new one comes, something did move, and the silent ones are gone.
void senseNeighbours() {
  bool newcomer = false;
  FOREACH_FACE(face) {
    if (isValueReceivedOnFaceExpired(face)) continue;
    byte value = getLastValueReceivedOnFace(face);
    if ((value & RECEIPT) != receiptsSeen[face]) {
      receiptsSeen[face] = value & RECEIPT;
      awaited[face].set(0);
    }
    newcomer |= noteTouch(face, TOUCHING | (value & NAME));
    lingering[face].set(LINGER_MS);
  }
  FOREACH_FACE(face) {
    if (isValueReceivedOnFaceExpired(face) && (newcomer || lingering[face].isExpired())) noteTouch(face, 0);
  }
}

// A byte of the report holds two running counts, of four bits each.
void countClicks(byte at, bool high, bool low) {
  if (!(high || low) || !drowsy.isExpired()) return;
  byte counts = report[at];
  report[at] = ((counts + (high ? 0x10 : 0)) & 0xF0) | ((counts + (low ? 1 : 0)) & 0x0F);
  clickUnheard = true;
  noteNews();
}

// The lights

byte brightness(byte beat, byte face) {
  if (animation == PULSE) return 64 + (beat < 128 ? beat : 255 - beat) * 3 / 2;
  if (animation == BLINK) return beat & 64 ? 24 : 255;
  return (animation == SPIN || animation == SWEEP) && face ? 150 : 255;
}

void shine() {
  byte beat = millis() >> 2, quarter = beat >> 6;
  byte place = 0;  // Where the picture's first face is shown just now.
  if (animation == SPIN) place = beat * 6 >> 8;
  else if (animation == SWEEP) place = quarter == 3 ? 1 : quarter;
  FOREACH_FACE(face) {
    byte light = picture[face] & ~MARK, level = brightness(beat, face);
    bool glints = animation == SPARKLE && light && !(((beat >> 4) + 3 * face) & 7);
    if (glints || (picture[place] & MARK && beat & 64)) light = level = 255;
    setColorOnFace(dim(makeColorRGB((light >> 4 & 3) * 85, (light >> 2 & 3) * 85, (light & 3) * 85), level), place);
    if (++place == FACE_COUNT) place = 0;
  }
}

void setup() {
  cable.begin();
  UBRR0 = 25;  // 38,400 baud. At the 1,000,000 of begin(), the display's interrupt makes the UART overrun.
  PORTD |= 1;  // Pull the receive pin up: on a tile with no cable it would pick up noise.
  uint16_t crc = 0xFFFF;
  byte sum = 0;
  for (byte n = 0; n < 9; n++) {
    crc = crcWith(crc, getSerialNumberByte(n));
    sum += getSerialNumberByte(n);
  }
  report[0] |= REPORT;
  report[TAG] = crc >> 8;
  report[TAG + 1] = crc;
  report[TAG + 2] = sum;
  home = NOWHERE;
  if (!name()) {
    animation = SPIN;  // One blue face goes round until the computer has found the tile.
    picture[0] = 0x01;
  }
}

void loop() {
  if (hasWoken()) {
    drowsy.set(DROWSY_MS);
    noteNews();
  }
  senseNeighbours();
  countClicks(CLICKS, buttonPressed(), buttonSingleClicked());
  countClicks(CLICKS + 1, buttonDoubleClicked(), buttonMultiClicked());
  if (!inboxLength) answerAttention();
  if (inboxLength && take(inbox, inboxLength, CABLE)) inboxLength = 0;
  takeDatagrams();
  sendReport();
  shine();
}
