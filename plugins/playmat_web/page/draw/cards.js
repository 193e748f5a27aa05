// Draws cards, and the places of piles and hands.

import { h } from "../dom.js";
import { centre } from "../scene/boxes.js";
import { isPicked } from "../scene/choices.js";
import { cardFace } from "./faces.js";
import { glide, placed } from "./motion.js";
import { css, polar, roundedRectangle } from "./paint.js";
import { carriedTo, partProps } from "./parts.js";

/** @import {Description} from "../dom.js" */
/** @import {Selection} from "../input/selection.js" */
/** @import {Card, Face, Hand, Pile} from "../scene/types.js" */

/** In table units, how far a card rises when it is pointed at or lifted. */
const RISE = 0.14;
const HELD_SCALE = 1.08;
/** A pile shows the edge of one card for so many, up to a limit. */
const CARDS_TO_AN_EDGE = 6;
const EDGES = [4, 3, 2, 1];

const UNDERSIDE = [cardShape("rect.shadow", 1.5, { transform: "translate(0 3)" }), cardShape("rect.glow", 4)];
const FLOWER = [0, 45, 90, 135, 180, 225, 270, 315].map(petal).join("");
const BACK = h("g.back", {}, cardShape("rect.cloth", -2), cardShape("rect.trim", -12), h("path", { d: FLOWER }));

/** @type {WeakMap<Face, Description>} */
const drawnFronts = new WeakMap();

export class Cards {
  /** The places at which cards lay face down in the last drawing. @type {Set<string>} */
  #faceDown = new Set();

  /** Returns what lies under the cards, and the cards, lowest first. @param {Selection} selection */
  draw(selection) {
    const { piles, hands } = selection.layout.kinds;
    const seatsPiles = piles.filter((pile) => pile.seat !== null);
    const middlePiles = piles.filter((pile) => pile.seat === null);
    // In this order, a card on its way to the middle passes over the hands.
    const holders = [...seatsPiles, ...hands, ...middlePiles];
    const lying = holders.flatMap((holder) => holder.cards.flatMap((card) => (card ? [{ card, holder }] : [])));
    lying.sort((first, second) => layerOf(selection, first.card) - layerOf(selection, second.card));
    const cards = lying.map(({ card, holder }) => this.#drawCard(selection, card, holder));
    this.#faceDown = new Set(lying.filter(({ card }) => !card.face).map(({ card }) => placeKey(selection, card)));
    return { places: [hands.map(drawEmptySlots), piles.map((pile) => drawPile(selection, pile))], cards };
  }

  /** @param {Selection} selection @param {Card} card @param {Pile | Hand} holder */
  #drawCard(selection, card, holder) {
    const isInHand = holder.kind === "hand";
    const isLocked = isInHand && selection.view.locks.some((lock) => lock.seat === holder.seat);
    const props = partProps(selection, card.id, [isLocked && "locked"]);
    const mark = isInHand && selection.view.marks.find(({ thing }) => thing === card.id);
    // The name of a pile already says what is on top of it.
    const isSpoken = props.role === "button" || (isInHand && card.face);
    const motion = { from: this.#entrance(selection, card), lag: carriedTo(selection, card.id)?.lag };
    return h(
      "g.card",
      { ...props, "aria-hidden": !isSpoken && "true", after: glide(poseOf(selection, card, holder), motion) },
      UNDERSIDE,
      BACK,
      card.face && drawFront(card.face),
      mark && h("g.mark", { style: { color: mark.colour && css(mark.colour) } }, cardShape("rect", 1)),
    );
  }

  /**
   * Returns the pose from which a new card starts. It turns over where one lay face down, or else slides face down
   * from its origin.
   * @param {Selection} selection @param {Card} card
   */
  #entrance(selection, card) {
    if (this.#faceDown.has(placeKey(selection, card))) return { up: 0 };
    const origin = selection.layout.boxes.get(card.origin ?? "");
    return origin && { x: origin.x, y: origin.y, angle: 0, up: 0 };
  }
}

/** The card in hand is drawn above those that are on their way, and those above the rest. @param {Selection} selection @param {Card} card */
function layerOf({ held, sent }, { id }) {
  if (held?.piece === id) return 2;
  return sent.get(id)?.target ? 1 : 0;
}

/** @param {Selection} selection @param {Card} card @param {Pile | Hand} holder */
function poseOf(selection, card, holder) {
  const { layout, view, focus, held } = selection;
  const carried = carriedTo(selection, card.id);
  const { x, y } = carried ?? layout.box(card.id);
  const isPointedAt = !held && focus === card.id && selection.gestureOf(card.id);
  const isRaised = carried ? carried.isLoose : isPointedAt || isPicked(view, card.id);
  const isPlayed = carried ? !carried.isHeld && !carried.isLoose : holder.seat === null;
  // A played card lies a little askew, unless a mark has to fit round it.
  const isMarked = view.marks.some(({ thing }) => thing === holder.id || thing === card.id);
  return {
    x,
    y: isRaised ? y - RISE : y,
    angle: card.face && isPlayed && !isMarked ? tilt(card.id) : 0,
    scale: (holder.scale ?? 1) * (carried?.isHeld ? HELD_SCALE : 1),
    up: card.face ? 1 : 0,
  };
}

/** Returns from -4 to 4 degrees, the same for a card every time. @param {string} id */
function tilt(id) {
  let hash = 0;
  for (const letter of id) hash = (hash * 31 + letter.charCodeAt(0)) % 1009;
  return (hash % 9) - 4;
}

/** Returns a text that is the same for cards at the same place. @param {Selection} selection @param {Card} card */
function placeKey({ layout }, { id }) {
  const { x, y } = layout.box(id);
  return `${x.toFixed(2)},${y.toFixed(2)}`;
}

/** @param {Face} face */
function drawFront(face) {
  const drawn =
    drawnFronts.get(face) ?? h("g.front", {}, cardShape("rect.paper"), cardFace(face), cardShape("rect.veil"));
  drawnFronts.set(face, drawn);
  return drawn;
}

/** Full slots get no outline, since those of a fan overlap. @param {Hand} hand */
function drawEmptySlots({ places, cards, scale }) {
  const transforms = new Set(places.filter((_, slot) => !cards[slot]).map((place) => placed(place, scale)));
  return [...transforms].map((transform) => cardShape("rect.place", 0, { transform }));
}

/** Draws the pile's place, and the edges of the cards that the server does not send. @param {Selection} selection @param {Pile} pile */
function drawPile(selection, pile) {
  const unsent = pile.size - pile.cards.length;
  const edges = EDGES.filter((edge) => edge <= Math.ceil(unsent / CARDS_TO_AN_EDGE));
  return h(
    "g.pile",
    { ...partProps(selection, pile.id), transform: placed(centre(selection.layout.box(pile.id)), pile.scale) },
    cardShape("rect.glow", 8),
    cardShape("rect.place", 3),
    edges.map((edge) => cardShape("rect.edge", 0, { transform: `translate(0 ${2.6 * edge})` })),
    unsent > 0 && !pile.cards.length && BACK,
  );
}

/** Returns a card's outline, larger by `grown` on each side. @param {string} tag */
function cardShape(tag, grown = 0, props = {}) {
  return roundedRectangle(tag, 100 + 2 * grown, 140 + 2 * grown, Math.max(4, 10 + grown), props);
}

/** Returns the path of one petal of the flower on a card's back. The diagonal ones are smaller. @param {number} degrees */
function petal(degrees) {
  const { start, end, spread } = degrees % 90 ? { start: 7, end: 22, spread: 12 } : { start: 3, end: 30, spread: 16.5 };
  const widest = start + (end - start) * 0.62;
  const corners = [
    polar(start, degrees),
    polar(widest, degrees - spread),
    polar(end, degrees),
    polar(widest, degrees + spread),
  ];
  return `M${corners.join(" ")}z`;
}
