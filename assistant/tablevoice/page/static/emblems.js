// The small pictures: of things, players and dice. They are decoration; words always go with them.

import { byId, html, svg } from "./dom.js";
import { lookUp } from "./games.js";
import { table } from "./link.js";

const SEATS = ["heart", "drop", "leaf", "star", "moon", "flower", "cloud", "sun"];
const ANIMALS = "tiger panda dolphin koala penguin zebra otter monkey cow pig cat dog frog owl bird bee mouse fish".split(" ");

// Everyday words that a button may have, by the picture that stands for them.
const WORDS = {
  bolt: "thunder thunderbolt lightning spark", flame: "ember fire campfire torch", bubbles: "bubble bath",
  waves: "water river lake sea stream pond swim splash beach", leaf: "vine razor leaves grass moss", sprout: "seed absorb",
  flower: "petal flowers meadow garden", claw: "scratch swipes", fang: "bite lick", web: "string net",
  wind: "gust whirlwind blow", feather: "wing fly", swirl: "spin confusion rollout", rock: "boulder rocks stone",
  note: "lullaby sing song dance music", sleep: "snore nap rest", cloud: "smog poison fog steam", moon: "night dark",
  ghost: "shadow boo", star: "starlight swift stars", shout: "roar screech call yell", hare: "quick run race fast jump",
  snake: "wrap squeeze", paw: "pounce tail tracks", coin: "pay", tree: "forest woods trees", mountain: "hill climb",
  cave: "tunnel", raft: "boat sail", house: "home town shop barn farm", apple: "berry berries food feed snack picnic lunch", ear: "listen",
  eye: "look search watch peek", steps: "walk follow sneak tiptoe path trail", "open-door": "door gate knock",
  speech: "talk ask tell", bulb: "light lamp lantern", snail: "slow slowly wait", heart: "hug share kind help",
  jungle: "island", medal: "badge brave", box: "sack", rope: "pull", quieter: "quiet", sock: "wool", pie: "bake",
  wheel: "drive roll", hit: "tackle pound slam slap", hourglass: "timer time", ruby: "gem gems",
  happy: "glad fun lovely great proud hooray smile", sad: "sorry lonely cry", scared: "frightened worried afraid scary",
  puzzled: "wonder maybe", silly: "funny tickle joke", thumb: "ready good done", cheese: "nibble", drop: "sludge rain wet",
  cake: "birthday party", teddy: "toy toys soft", bed: "blanket pillow", people: "mum dad family friend friends granny everybody",
  fish: "fishes", hand: "stop", wave: "hello goodbye", pencil: "draw write", sums: "numbers", paint: "painting pictures spots",
  die: "dice", cards: "card", puzzle: "piece pieces", trophy: "win wins", heal: "healing",
};
// These are the names of pictures, but among other words they seldom mean that picture.
const NOT_THINGS = "up down left right back more again turn close send play home blank".split(" ");
const BY_WORD = new Map(Object.entries(WORDS).flatMap(([name, words]) => words.split(" ").map((word) => [word, name])));

// Each pip is a place on a grid of three by three, in reading order.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

export const isPicture = (name) => Boolean(byId(`picture-${name}`));

export const use = (name, x, y, size) =>
  svg("use", { href: `#picture-${name}`, class: "inked", x: x - size / 2, y: y - size / 2, width: size, height: size });

const drawing = (kind, ...parts) => svg("svg", { class: ["picture", kind], viewBox: "0 0 48 48", "aria-hidden": true }, parts);

export const picture = (name) => drawing(null, use(name, 24, 24, 48));

function pictureNamesIn(text) {
  const whole = String(text).toLowerCase();
  const words = whole.match(/\p{L}+/gu) ?? [];
  const meant = (word) => lookUp("words", word) ?? BY_WORD.get(word) ?? word;
  return [whole.replaceAll(" ", "-"), ...words.map(meant)].filter((each) => isPicture(each) && (words.length < 2 || !NOT_THINGS.includes(each)));
}

/** The picture that some word of `text` calls to mind, if any does. */
export const pictureNameIn = (text) => pictureNamesIn(text)[0];

/** A picture for each of these words, and no two the same: the next that a text calls to mind, or else its place. */
export function distinctNames(texts, spare = []) {
  const used = new Set();
  return texts.map((text, place) => {
    const name = [...pictureNamesIn(text), ...spare].find((each) => !used.has(each));
    used.add(name);
    return name ?? die(place + 1, "counting");
  });
}

export function seatOf(player) {
  return (table.scene?.players.find(([name]) => name === player)?.[1] ?? SEATS.length - 1) % SEATS.length;
}

export const isSeated = (player) => table.scene.players.some(([name]) => name === player);

/** A child who has chosen to be an animal is that animal, unless somebody before her is. */
export function playerEmblem(player) {
  const animalOf = (name) => String(name).toLowerCase().split(" ").find((word) => ANIMALS.includes(word));
  const first = table.scene?.players.find(([name]) => animalOf(name) === animalOf(player))?.[0] ?? player;
  return (first === player && animalOf(player)) || SEATS[seatOf(player)];
}

export const colourOf = (player) => `seat-${seatOf(player)}`;

export const nameTag = (player) =>
  html("span", { class: ["tag", colourOf(player)] }, picture(playerEmblem(player)), html("bdi", {}, player));

/** Pips up to nine, and figures beyond. */
export function die(number, kind) {
  const pips = [...(PIPS[number] ?? "")].map((place) =>
    svg("circle", { cx: 13.5 + 10.5 * (place % 3), cy: 13.5 + 10.5 * Math.floor(place / 3), r: number > 6 ? 3.7 : 4.2 }),
  );
  const face = svg("rect", { class: "inked", x: 3, y: 3, width: 42, height: 42, rx: 9 });
  return drawing(`die ${kind ?? ""}`, face, pips.length ? pips : svg("text", { x: 24, y: 32 }, number));
}
