// The games' own scripts add themselves here, so that the rest of the page names none of them.

import { table } from "./link.js";

export const games = [];

/**
 * A game needs `kind` (its Picture's class), `stage` (the class for its styles) and `draw(element, picture)`.
 * It may also have:
 * - `emblems`, a picture for each name that it is played under, and `words`, a picture for each word of its own;
 * - `commands`, the pictures of each intent, as in commands.js;
 * - `detail(button, picture)`, more to show on a button, and `hides(button, picture)`;
 * - `promotes(button, picture, large)`, for one that is to be in sight though it was not asked for;
 * - `refinements(buttons, picture)`, those of a button's fuller forms that are chosen between after it is pressed;
 * - `suggests`, the answers to an open question that has none of its own;
 * - `drawsEnding`, if it shows who has won by itself, and `hidesFinish(picture)`;
 * - `hidesStory(picture)` and `needsRoom(picture)`, for a parent's text;
 * - `timeOf(player, picture)` for a player's own timer, and `animate()`, called on any news.
 */
export const addGame = (game) => games.push(game);

export const currentGame = () => games.find((each) => each.kind === table.scene?.kind);

/** The entry for a key in one of the games' tables. */
export const lookUp = (part, key) => games.find((each) => Object.hasOwn(each[part] ?? {}, key))?.[part][key];
