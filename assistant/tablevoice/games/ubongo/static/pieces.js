// The shapes of Ubongo: turning, flipping and drawing them. A cell is [row, column].

import { svg } from "./dom.js";
import { table } from "./link.js";

export const CELL = 48;

export const extent = (cells) => [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);

export const corner = (cells) => [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));

export const moved = (cells, [down, across]) => cells.map(([row, column]) => [row + down, column + across]);

export const inCorner = (cells) => moved(cells, corner(cells).map((each) => -each));

export const turned = (cells) => inCorner(cells.map(([row, column]) => [column, -row]));

export const flipped = (cells) => inCorner(cells.map(([row, column]) => [row, -column]));

export const covers = (cells, [row, column]) => cells.some((cell) => cell[0] === row && cell[1] === column);

/** Its squares, and a line round the outside of them. */
export function shape(cells) {
  const sides = [[-1, 0, 0, 0, "h"], [1, 0, 0, 1, "h"], [0, -1, 0, 0, "v"], [0, 1, 1, 0, "v"]];
  const edges = cells.flatMap(([row, column]) =>
    sides
      .filter(([down, across]) => !covers(cells, [row + down, column + across]))
      .map(([, , x, y, way]) => `M${(column + x) * CELL} ${(row + y) * CELL}${way}${CELL}`),
  );
  return [
    cells.map(([row, column]) => svg("rect", { x: column * CELL, y: row * CELL, width: CELL, height: CELL })),
    svg("path", { class: "edge", d: edges.join("") }),
  ];
}

export function piecePicture(name) {
  const [rows, columns] = extent(table.shapes[name]).map((each) => each * CELL + 8);
  const attributes = { class: "picture piece", "data-piece": name, viewBox: `-4 -4 ${columns} ${rows}`, "aria-hidden": true };
  return svg("svg", attributes, shape(table.shapes[name]));
}

/** Row by row, for a player who cannot see it. */
export function inWords(cells) {
  const rows = [...new Set(cells.map(([row]) => row))].sort((one, other) => one - other);
  const columns = (row) => cells.filter((cell) => cell[0] === row).map((cell) => cell[1] + 1).sort((one, other) => one - other);
  return rows.map((row) => `row ${row + 1}, columns ${columns(row).join(" ")}`).join("; ");
}
