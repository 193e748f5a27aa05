// Draws cards, and the places of piles and hands.

import { h } from "../dom.js";
import { cardFace } from "./faces.js";
import { glide, placed } from "./motion.js";
import { polar } from "./paint.js";
import { carriedTo, thingProps } from "./pieces.js";

/** @import {Description} from "../dom.js" */
/** @import {Selection} from "../input/selection.js" */
/** @import {Card, Face, Hand, Pile} from "../scene/types.js" */

/** A card's outline, grown by so much. @param {string} tag @param {Record<string, unknown>} props */
export function cardShape(tag, grown = 0, props = {}) {
  const [width, height] = [100 + 2 * grown, 140 + 2 * grown];
  return h(tag, { x: -width / 2, y: -height / 2, width, height, rx: Math.max(4, 10 + grown), ...props });
}

const PETALS = [0, 45, 90, 135, 180, 225, 270, 315].map((way) => {
  const [start, end, spread] = way % 90 ? [7, 22, 12] : [3, 30, 16.5];
  const middle = start + (end - start) * 0.62;
  return `M${[polar(start, way), polar(middle, way - spread), polar(end, way), polar(middle, way + spread)].join(" ")}z`;
});
const UNDERSIDE = [cardShape("rect.shadow", 1.5, { transform: "translate(0 3)" }), cardShape("rect.glow", 4)];
const BACK = h(
  "g.back",
  {},
  cardShape("rect.cloth", -2),
  cardShape("rect.trim", -12),
  h("path", { d: PETALS.join("") }),
);

/** @type {WeakMap<Face, Description>} */
const fronts = new WeakMap();

export class Cards {
  /** Where cards lay face down in the last drawing. @type {Set<string>} */
  #faceDown = new Set();

  /** What lies under the cards, and the cards, lowest first. @param {Selection} selection */
  draw(selection) {
    const { things } = selection.view;
    const piles = things.filter((thing) => thing.kind === "pile");
    const hands = things.filter((thing) => thing.kind === "hand");
    // A card on its way to the middle passes over the hands.
    const holders = [
      ...piles.filter((pile) => pile.seat !== null),
      ...hands,
      ...piles.filter((pile) => pile.seat === null),
    ];
    const lying = holders.flatMap((holder) => holder.cards.flatMap((card) => (card ? [{ card, holder }] : [])));
    /** @param {{card: Card}} one */
    const height = ({ card: { id } }) => (selection.held?.piece === id ? 2 : Number(!!selection.sent.get(id)?.target));
    const cards = lying.sort((a, b) => height(a) - height(b)).map((one) => this.#card(selection, one.card, one.holder));
    this.#faceDown = new Set(lying.filter(({ card }) => !card.face).map(({ card }) => spot(selection, card.id)));
    return { places: [hands.map(handPlaces), piles.map((pile) => pilePlace(selection, pile))], cards };
  }

  /** @param {Selection} selection @param {Card} card @param {Pile | Hand} holder */
  #card(selection, card, holder) {
    const { layout, view, focus, held } = selection;
    const carried = carriedTo(selection, card.id, false);
    const { x, y } = carried ?? layout.box(card.id);
    const isRaised = carried ? carried.isLoose : !held && focus === card.id && selection.gestureOf(card.id);
    const isMarked = view.marks.some(({ thing }) => thing === holder.id || thing === card.id);
    const isThrown = card.face && !isMarked && (carried ? !carried.isHeld && !carried.isLoose : holder.seat === null);
    const pose = {
      x,
      y: y - (isRaised ? 0.14 : 0),
      angle: isThrown ? askew(card.id) : 0,
      scale: (holder.scale ?? 1) * (carried?.isHeld ? 1.08 : 1),
      up: card.face ? 1 : 0,
    };
    const isLocked = holder.kind === "hand" && view.locks.some((lock) => lock.seat === holder.seat);
    const props = thingProps(selection, card, [isLocked && "locked"]);
    const isSaid = props.role === "button" || (holder.kind === "hand" && card.face);
    const after = glide(pose, { from: this.#entrance(selection, card), lag: carried?.lag });
    return h(
      "g.card",
      { ...props, "aria-hidden": !isSaid && "true", after },
      UNDERSIDE,
      BACK,
      card.face && front(card.face),
    );
  }

  /**
   * A new card turns over where one lay face down, or else slides face down from its origin.
   * @param {Selection} selection @param {Card} card
   */
  #entrance(selection, { id, origin }) {
    if (this.#faceDown.has(spot(selection, id))) return { up: 0 };
    const from = selection.layout.boxes.get(origin ?? "");
    return from && { x: from.x, y: from.y, angle: 0, up: 0 };
  }
}

/** @param {Face} face */
function front(face) {
  const drawn = fronts.get(face) ?? h("g.front", {}, cardShape("rect.paper"), cardFace(face), cardShape("rect.veil"));
  fronts.set(face, drawn);
  return drawn;
}

/** @param {Selection} selection @param {string} id */
function spot({ layout }, id) {
  return `${layout.box(id).x},${layout.box(id).y}`;
}

/** A few degrees, the same for a card every time. @param {string} id */
function askew(id) {
  return ([...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1009, 0) % 9) - 4;
}

/** Only empty slots are marked, since those of a fan overlap. @param {Hand} hand */
function handPlaces({ places, cards, scale }) {
  const empty = new Set(places.filter((_, slot) => !cards[slot]).map((place) => placed(place, scale)));
  return [...empty].map((transform) => cardShape("rect.place", 0, { transform }));
}

/** Its place, and the edges of the cards that are not sent. @param {Selection} selection @param {Pile} pile */
function pilePlace(selection, pile) {
  const below = pile.size - pile.cards.length;
  const edges = [4, 3, 2, 1].filter((edge) => edge <= Math.ceil(below / 6));
  return h(
    "g.pile",
    { ...thingProps(selection, pile), transform: placed(pile.at, pile.scale) },
    cardShape("rect.glow", 8),
    cardShape("rect.place", 3),
    edges.map((edge) => cardShape("rect.edge", 0, { transform: `translate(0 ${2.6 * edge})` })),
    below > 0 && !pile.cards.length && BACK,
  );
}
