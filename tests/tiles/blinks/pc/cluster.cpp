// A cluster of Blinks on virtual time, each running the real sketch, with the limits in docs/authors/tiles-protocol.md.
//
//   cluster TILES SEED PERCENT_OF_INFRARED_PACKETS_LOST
//
// Tile 0 has the cable. Commands come one a line on standard input:
//   put TILE Q R TURN | lift TILE | press TILE | restart TILE | serial TILE NUMBER | sleep | wake
//   write HEX     bytes for the service port
//   run MS        answers with a line: "-" and the bytes from the service port, in hex
//   look          answers with a line: for each tile its animation and faces, and what its LEDs show

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <iostream>
#include <random>
#include <string>
#include <vector>

#include "Serial.h"
#include "blinklib.h"
#include "util/delay.h"

// Inside a struct, the sketch's globals and functions become one tile's own.
struct Sketch {
#include "bridge.ino"
};

typedef long long Micros;
const Micros MS = 1000, UART_BYTE = 260, DISPLAY = 8 * MS, VALUE = 7 * MS, IR_BYTE = 2700;
const Micros PROBE = 150 * MS, EXPIRE = 200 * MS, CLICK_WINDOW = 330 * MS, START_UP = 1500 * MS;
const int STEPS[6][2] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
const int LOOP = -1;

struct Packet {
  bool present;
  byte value;
  std::vector<byte> datagram;
};

struct Face {
  byte valueIn, valueOut;
  std::vector<byte> datagramIn, datagramOut;
  Packet flying, arrived;
  Micros expiresAt, sendAt, flyingSince;
  bool collided;
  Color colour;
};

struct Board {
  Sketch sketch;
  Face faces[6];
  bool started, pressed, clicked[3], woken;
  int presses, stage;
  Micros pressedAt, loopAt, nextAt;
};

struct Tile : Board {
  int q, r, turn, serial;
  bool lying;
};

std::vector<Tile> tiles;
Tile *current;
Micros now, horizon;
std::mt19937 dice;
unsigned lossPercent;
bool asleep, owesAnswer;
uint16_t UBRR0, PORTD;
std::deque<std::pair<Micros, byte>> onTheWire;
std::deque<byte> uart;
std::string fromPort;

// Infrared

Face *facing(Tile &tile, int face) {
  int way = (face + tile.turn) % 6;
  for (Tile &other : tiles)
    if (tile.lying && other.lying && other.q == tile.q + STEPS[way][0] && other.r == tile.r + STEPS[way][1])
      return &other.faces[(way + 9 - other.turn) % 6];
  return nullptr;
}

void receive(Face &face) {
  if (!face.arrived.present) return;
  face.arrived.present = false;
  face.expiresAt = now + EXPIRE;
  face.sendAt = 0;  // Neighbours answer each other at once, and so take turns.
  if (face.arrived.datagram.empty()) face.valueIn = face.arrived.value;
  else if (face.datagramIn.empty()) face.datagramIn = face.arrived.datagram;
}

void land(Tile &tile, int index) {
  Face &face = tile.faces[index], *other = facing(tile, index);
  bool lost = face.collided || dice() % 100 < lossPercent;
  if (face.flying.present && other && !lost && !other->arrived.present) other->arrived = face.flying;
  face.flying.present = face.collided = false;
}

// How long the face takes to send, or 0 if it is not its turn.
Micros launch(Tile &tile, int index) {
  Face &face = tile.faces[index], *other = facing(tile, index);
  if (face.sendAt > tile.loopAt) return 0;
  if (other && other->flying.present) {
    if (now - other->flyingSince > MS) return 0;
    face.collided = other->collided = true;
  }
  face.flying = {true, face.valueOut, face.datagramOut};
  face.datagramOut.clear();
  face.flyingSince = now;
  face.sendAt = tile.loopAt + PROBE + index * MS;
  size_t length = face.flying.datagram.size();
  return VALUE + (length ? (length + 1) * IR_BYTE : 0);
}

// One tile's round: loop(), the display, then each face that has its turn. All but loop() is deaf time.

void runLoop(Tile &tile) {
  Tile *interrupted = current;
  current = &tile;
  tile.loopAt = now;
  for (Face &face : tile.faces) receive(face);
  if (tile.presses && now - tile.pressedAt >= CLICK_WINDOW) {
    tile.clicked[std::min(tile.presses, 3) - 1] = true;
    tile.presses = 0;
  }
  if (!tile.started) tile.sketch.setup();
  tile.started = true;
  tile.sketch.loop();
  current = interrupted;
}

void step(Tile &tile) {
  if (asleep) {
    tile.nextAt = now + 10 * MS;
  } else if (tile.stage == LOOP) {
    runLoop(tile);
    tile.stage = 0;
    tile.nextAt = now + MS + dice() % (DISPLAY - MS);
  } else {
    if (tile.stage) land(tile, tile.stage - 1);
    tile.nextAt = now + (tile.stage < 6 ? launch(tile, tile.stage) : 0);
    tile.stage = tile.stage < 6 ? tile.stage + 1 : LOOP;
  }
}

// Commands

std::vector<int> restarting;

void look() {
  for (Tile &tile : tiles) {
    printf("%02x", tile.sketch.animation);
    for (byte light : tile.sketch.picture) printf("%02x", light);
    for (Face &face : tile.faces) printf("%02x%02x%02x", face.colour.red, face.colour.green, face.colour.blue);
    printf(" ");
  }
  printf("\n");
}

void write(const std::string &hex) {
  for (size_t at = 0; at < hex.size(); at += 2) {
    Micros start = onTheWire.empty() ? now : std::max(now, onTheWire.back().first);
    onTheWire.push_back({start + UART_BYTE, (byte)std::stoi(hex.substr(at, 2), nullptr, 16)});
  }
}

void handle(const std::string &verb, int index) {
  Tile &tile = tiles.at(index);
  if (verb == "put") std::cin >> tile.q >> tile.r >> tile.turn;
  if (verb == "put" || verb == "lift") tile.lying = verb == "put";
  if (verb == "serial") std::cin >> tile.serial, restarting.push_back(index);
  if (verb == "restart") restarting.push_back(index);
  if (verb == "press") tile.pressed = true, tile.presses++, tile.pressedAt = now;
}

void obeyUntilRun() {
  if (owesAnswer) printf("-%s\n", fromPort.c_str());
  fromPort.clear();
  std::string verb, word;
  while (fflush(stdout), std::cin >> verb) {
    if (verb == "look") {
      look();
    } else if (verb == "sleep" || verb == "wake") {
      asleep = verb == "sleep";
      for (Tile &tile : tiles) tile.woken = !asleep;
    } else if (std::cin >> word, verb == "write") {
      write(word);
    } else if (verb == "run") {
      horizon += std::stoi(word) * MS;
      owesAnswer = true;
      return;
    } else {
      handle(verb, std::stoi(word));
    }
  }
  exit(0);
}

// Let time pass for all but the cabled tile, which may be in the middle of its loop().
void passUntil(Micros until) {
  for (;;) {
    Tile *next = nullptr;
    for (size_t index = 1; index < tiles.size(); index++)
      if (!next || tiles[index].nextAt < next->nextAt) next = &tiles[index];
    now = std::max(now, std::min(std::min(until, horizon), next ? next->nextAt : until));
    for (; !onTheWire.empty() && onTheWire.front().first <= now; onTheWire.pop_front())
      if (uart.size() < 2 && UBRR0 == 25 && tiles[0].started && !asleep) uart.push_back(onTheWire.front().second);
    if (next && next->nextAt <= now) step(*next);
    else if (now >= horizon) obeyUntilRun();
    else return;
  }
}

int main(int, char **arguments) {
  tiles.resize(atoi(arguments[1]));
  dice.seed(atoi(arguments[2]));
  lossPercent = atoi(arguments[3]);
  for (Tile &tile : tiles) tile.stage = LOOP, tile.nextAt = dice() % PROBE, tile.serial = &tile - &tiles[0];
  for (;;) {
    passUntil(tiles[0].nextAt);
    step(tiles[0]);
    for (int index : restarting) {
      static_cast<Board &>(tiles[index]) = Board();
      tiles[index].stage = LOOP, tiles[index].nextAt = now + START_UP;
    }
    restarting.clear();
  }
}

// blinklib

bool isCabled() { return current == &tiles[0]; }
bool taken(bool &flag) { return flag ? !(flag = false) : false; }

// The display's interrupt takes half of the processor.
void _delay_us(double us) { passUntil(now + 2 * us); }

void ServicePortSerial::begin() {
  if (isCabled()) UBRR0 = 0;
}
int ServicePortSerial::available() {
  if (isCabled()) passUntil(now + 6);
  return isCabled() && !uart.empty();
}
int ServicePortSerial::read() {
  if (!isCabled() || uart.empty()) return -1;
  byte value = uart.front();
  uart.pop_front();
  return value;
}
size_t ServicePortSerial::write(uint8_t value) {
  if (!isCabled()) return 1;
  passUntil(now + UART_BYTE);
  char hex[3];
  snprintf(hex, sizeof hex, "%02x", value);
  if (UBRR0 == 25) fromPort += hex;
  return 1;
}

unsigned long millis() { return current->loopAt / MS; }
void Timer::set(uint32_t ms) { expiresAt = millis() + ms; }
bool Timer::isExpired() { return millis() > expiresAt; }

Color makeColorRGB(byte red, byte green, byte blue) { return {byte(red >> 3), byte(green >> 3), byte(blue >> 3)}; }
Color dim(Color c, byte level) { return {byte(c.red * level / 255), byte(c.green * level / 255), byte(c.blue * level / 255)}; }
void setColorOnFace(Color colour, byte face) { current->faces[face].colour = colour; }

void sendDatagramOnFace(const void *data, byte length, byte face) {
  if (length < 1 || length > 16 || face > 5) abort();
  current->faces[face].datagramOut.assign((const byte *)data, (const byte *)data + length);
}
bool isDatagramReadyOnFace(byte face) { return !current->faces[face].datagramIn.empty(); }
const byte *getDatagramOnFace(byte face) { return current->faces[face].datagramIn.data(); }
byte getDatagramLengthOnFace(byte face) { return current->faces[face].datagramIn.size(); }
void markDatagramReadOnFace(byte face) { current->faces[face].datagramIn.clear(); }

void setValueSentOnFace(byte value, byte face) { current->faces[face].valueOut = std::min<byte>(value, 63); }
byte getLastValueReceivedOnFace(byte face) { return current->faces[face].valueIn; }
byte isValueReceivedOnFaceExpired(byte face) { return current->faces[face].expiresAt <= current->loopAt; }

bool buttonPressed() { return taken(current->pressed); }
bool buttonSingleClicked() { return taken(current->clicked[0]); }
bool buttonDoubleClicked() { return taken(current->clicked[1]); }
bool buttonMultiClicked() { return taken(current->clicked[2]); }
byte hasWoken() { return taken(current->woken); }
byte getSerialNumberByte(byte n) { return n < 8 ? "playmat"[n] : current->serial; }
