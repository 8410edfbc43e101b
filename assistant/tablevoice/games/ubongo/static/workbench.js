// One player's puzzle and pieces. They are dragged, turned and flipped by touch, mouse, keys or buttons.

import { plainButton } from "./buttons.js";
import { capital, html, svg } from "./dom.js";
import { clock, remembered, send, table } from "./link.js";
import { CELL, corner, covers, extent, flipped, inCorner, inWords, moved, shape, turned } from "./pieces.js";

const TRAY_SCALE = 0.55;
const SLOT = 2.5; // cells of room for each piece in the tray
const DRAG_BEGINS = 0.2; // cells; less than this is a tap
const ARROWS = { ArrowLeft: [0, -1], ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowRight: [0, 1] };

export class Workbench {
  #pieces;
  #chosen;
  #hints = 0;
  #movable = false;
  #puzzling = true;
  #news = html("p", { class: "unseen", role: "status" });
  #buttons;
  #drawing;
  #shown = null; // to the table's page

  constructor(player, puzzle, deal) {
    Object.assign(this, { player, puzzle, deal });
    const kept = remembered(`pieces of ${player}`);
    const fresh = puzzle.pieces.map((name) => ({ name, cells: table.shapes[name], at: null }));
    if (kept?.deal === deal) this.#hints = kept.hints;
    this.#pieces = (kept?.deal === deal ? kept.pieces : fresh).map((each) => ({ ...each }));
    this.#pieces.forEach((piece) => (piece.element = this.#handle(piece)));
    this.#chosen = this.#pieces[0];
    const [rows, columns] = extent(puzzle.cells);
    this.width = Math.max(columns + 1, SLOT * fresh.length);
    this.left = (columns - this.width) / 2;
    const box = [this.left, -0.4, this.width, rows + 0.8 + SLOT].map((each) => each * CELL);
    this.#drawing = svg(
      "svg",
      { viewBox: box.join(" "), role: "group", "aria-label": `${player}'s shape: ${inWords(puzzle.cells)}` },
      svg("rect", { class: "tray", x: box[0], y: (rows + 0.4) * CELL, width: box[2], height: SLOT * CELL, rx: 16 }),
      svg("g", { class: "hollow" }, shape(puzzle.cells)),
      this.#pieces.map((each) => each.element),
    );
    // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    this.#drawing.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    const nudge = (way) => plainButton(way.toLowerCase(), way, (event) => this.#nudge(ARROWS[`Arrow${way}`], event), { kind: "nudge", repeats: true });
    this.#buttons = html(
      "div",
      { class: "handles" },
      plainButton("turn", "Turn", (event) => this.#pose(turned, event), { kind: "wide", repeats: true }),
      plainButton("flip", "Flip", (event) => this.#pose(flipped, event), { kind: "wide", repeats: true }),
      ["Left", "Up", "Down", "Right"].map(nudge),
    );
    this.element = html("div", { class: "workbench" }, this.#drawing, this.#buttons, this.#news);
  }

  /** Shows the pieces as they lie on the player's phone. */
  mirror(laid, { puzzling }) {
    [this.#movable, this.#puzzling, this.#buttons.hidden] = [false, puzzling, true];
    for (const piece of this.#pieces) {
      const cells = laid[piece.name]?.length === piece.cells.length && laid[piece.name];
      Object.assign(piece, cells ? { cells: inCorner(cells), at: corner(cells) } : { at: null });
    }
    this.#settle(null, false);
  }

  update({ hints, puzzling }, live, round) {
    this.round = round;
    const movable = puzzling && live;
    const woke = movable && !this.#movable && this.#puzzling;
    [this.#movable, this.#puzzling] = [movable, puzzling];
    this.#buttons.hidden = !puzzling;
    const fresh = hints.slice(this.#hints);
    this.#hints = hints.length;
    for (const { piece: name, cells } of fresh) {
      for (const other of this.#pieces) if (this.#laid(other).some((cell) => covers(cells, cell))) other.at = null;
      Object.assign(this.#pieces.find((each) => each.name === name), { cells: inCorner(cells), at: corner(cells) });
    }
    // The next tap or arrow must not undo the hint, so it goes to a piece that is still to be placed.
    if (fresh.length) this.#chosen = this.#pieces.find((each) => each.held) ?? this.#pieces.find((each) => !each.at) ?? this.#chosen;
    // A board that was finished just as the game paused or the connection dropped is sent again.
    this.#settle(null, fresh.length > 0 || woke);
  }

  #handle(piece) {
    return svg("g", {
      class: "piece",
      "data-piece": piece.name,
      role: "button",
      "aria-description": "Arrow keys move it, R or Enter turns it, F flips it, Delete takes it off.",
      onfocus: () => this.#choose(piece),
      onkeydown: (event) => this.#key(piece, event),
      onpointerdown: (event) => this.#drag(piece, event),
      onclick: (event) => event.detail || this.#choose(piece),
    });
  }

  #laid = (piece) => (piece.at ? moved(piece.cells, piece.at) : []);

  #trouble(piece) {
    const cells = this.#laid(piece);
    const others = this.#pieces.filter((each) => each !== piece).flatMap(this.#laid);
    if (!cells.every((cell) => covers(this.puzzle.cells, cell))) return "sticks out";
    return cells.some((cell) => covers(others, cell)) ? "overlaps" : null;
  }

  /** Its top left corner in cells, and its scale. */
  #place(piece) {
    if (piece.at) return [...piece.at, 1];
    const [rows, columns] = extent(piece.cells).map((each) => each * TRAY_SCALE);
    const middle = this.left + (this.width * (this.#pieces.indexOf(piece) + 0.5)) / this.#pieces.length;
    return [extent(this.puzzle.cells)[0] + 0.4 + (SLOT - rows) / 2, middle - columns / 2, TRAY_SCALE];
  }

  #put(piece, [row, column, scale]) {
    piece.element.setAttribute("transform", `translate(${column * CELL} ${row * CELL}) scale(${scale})`);
  }

  #choose(piece) {
    this.#chosen = piece;
    for (const each of this.#pieces) each.element.classList.toggle("chosen", this.#movable && each === piece);
  }

  /** Draws every piece where it lies, and hands in the board once it is full. */
  #settle(event, handIn = true) {
    for (const piece of this.#pieces.filter((each) => !each.held)) {
      const trouble = this.#trouble(piece);
      const where = piece.at ? `${inWords(this.#laid(piece))}: ${trouble ?? "fits"}` : `in the tray, ${inWords(piece.cells)}`;
      if (piece.drawn !== piece.cells) piece.element.replaceChildren(...shape((piece.drawn = piece.cells)).flat());
      piece.element.classList.toggle("astray", Boolean(trouble));
      piece.element.setAttribute("aria-label", `${capital(piece.name)}, ${where}`);
      piece.element.setAttribute("tabindex", this.#movable ? 0 : -1);
      piece.element.setAttribute("aria-disabled", !this.#movable);
      this.#put(piece, this.#place(piece));
    }
    this.#choose(this.#chosen);
    if (event) this.#news.textContent = this.#chosen.element.getAttribute("aria-label");
    const pieces = this.#pieces.map(({ name, cells, at }) => ({ name, cells, at }));
    remembered(`pieces of ${this.player}`, { deal: this.deal, hints: this.#hints, pieces });
    const laid = Object.fromEntries(this.#pieces.map((each) => [each.name, this.#laid(each)]));
    if (table.me && this.#shown !== JSON.stringify(laid)) send({ type: "lay", round: this.round, pieces: laid });
    this.#shown = JSON.stringify(laid);
    if (handIn && this.#movable && this.#pieces.every((each) => each.at && !this.#trouble(each))) {
      send({ type: "solve", player: this.player, pieces: laid, at: event && clock.timeOf(event) });
    }
  }

  #pose(change, event) {
    if (!this.#movable) return;
    this.#chosen.cells = change(this.#chosen.cells);
    this.#settle(event);
  }

  #nudge(step, event) {
    if (!this.#movable) return;
    const piece = this.#chosen;
    const room = extent(this.puzzle.cells).map((each, axis) => Math.max(0, each - extent(piece.cells)[axis]));
    piece.at = piece.at ? piece.at.map((each, axis) => Math.min(room[axis], Math.max(0, each + step[axis]))) : [0, 0];
    this.#settle(event);
  }

  #key(piece, event) {
    if (!this.#movable || event.ctrlKey || event.metaKey || event.altKey) return;
    this.#choose(piece);
    if (event.key in ARROWS) this.#nudge(ARROWS[event.key], event);
    else if (["r", "R", "Enter", " "].includes(event.key)) this.#pose(turned, event);
    else if (["f", "F"].includes(event.key)) this.#pose(flipped, event);
    else if (["Delete", "Backspace"].includes(event.key)) {
      piece.at = null;
      this.#settle(event);
    } else return;
    event.preventDefault();
  }

  #cellAt(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#drawing.getScreenCTM().inverse());
    return [y / CELL, x / CELL];
  }

  /** A tap chooses a piece, and a tap on the chosen one turns it. */
  #drag(piece, down) {
    if (!this.#movable || piece.held) return;
    const again = this.#chosen === piece;
    const start = this.#cellAt(down);
    const place = this.#place(piece);
    const grip = start.map((each, axis) => (each - place[axis]) / place[2]);
    const cornerAt = (event) => this.#cellAt(event).map((each, axis) => each - grip[axis]);
    const over = new AbortController();
    const follow = (type, act) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), { signal: over.signal });
    const letGo = (event) => {
      over.abort();
      piece.held = false;
      this.#settle(event);
    };
    let dragged = false;
    piece.held = true;
    this.#choose(piece);
    follow("pointermove", (event) => {
      dragged ||= Math.hypot(...this.#cellAt(event).map((each, axis) => each - start[axis])) > DRAG_BEGINS;
      if (!dragged) return;
      if (piece.element.nextSibling) this.#drawing.append(piece.element);
      this.#put(piece, [...cornerAt(event), 1]);
    });
    follow("pointerup", (event) => {
      const at = cornerAt(event).map(Math.round);
      if (dragged) piece.at = moved(piece.cells, at).some((cell) => covers(this.puzzle.cells, cell)) ? at : null;
      else if (again) piece.cells = turned(piece.cells);
      letGo(event);
    });
    follow("pointercancel", letGo);
  }
}
