// The virtual board. Each path winds through its own quarter to the centre, whatever its length.

import { redraw, svg } from "./dom.js";
import { colourOf, pictureNameIn, playerEmblem, use } from "./emblems.js";
import { table } from "./link.js";

const STEP = 48;
const QUARTERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
const CENTRE = 1.9; // steps from the middle to the nearest column
const SPREAD = 1.3; // of the columns, so that four quarters fill a laptop's screen

/** The middle of each space. An odd number of rows lets a path begin at the edge and end by the centre. */
function windings(spaces, [across, down], spread) {
  const rows = 2 * Math.floor(Math.sqrt(spaces.length / 1.8) / 2) + 1;
  const columns = Math.ceil((spaces.length - 1) / rows);
  return spaces.map((_, index) => {
    const left = spaces.length - 2 - index;
    if (left < 0) return [0, 0];
    const row = Math.floor(left / columns);
    const column = row % 2 ? columns - 1 - (left % columns) : left % columns;
    const sway = 0.1 * Math.sin(column * 1.1);
    return [across * (CENTRE + column * spread) * STEP, down * (0.75 + row * 1.08 + sway) * STEP];
  });
}

function trail(path, points, crossings) {
  const space = (kind, index) => {
    const [x, y] = points[index];
    const crossed = crossings.some((pairs) => pairs.some(([color, at]) => color === path.color && at === index));
    return [
      crossed && svg("rect", { class: "crossing", x: x - 23, y: y - 23, width: 46, height: 46, rx: 5 }),
      svg("circle", { class: ["space", kind !== "blank" && "marked"], cx: x, cy: y, r: kind === "blank" ? 15 : 21 }),
      kind !== "blank" && use(kind === "start" ? "flag" : pictureNameIn(kind), x, y, 33),
    ];
  };
  return svg(
    "g",
    { class: ["trail", colourOf(path.player)] },
    svg("polyline", { points: points.join(" ") }),
    path.spaces.slice(0, -1).map(space),
  );
}

const token = (name, kind) => svg("g", { class: ["token", kind] }, svg("circle", { r: 34 }), use(name, 0, 0, 54));

export function drawBoard(element, game) {
  const paths = game.paths.filter((each) => each.player && (!table.me || each.player === table.me));
  const spread = paths.length > 2 ? SPREAD : 1;
  const points = paths.map((path, index) => windings(path.spaces, QUARTERS[index], spread));
  const played = paths.map((path, index) => ({ ...path, points: points[index], quarter: index }));
  redraw(element, [table.scene.players, paths.map(({ pawn, ...rest }) => rest)], () => {
    const [xs, ys] = [0, 1].map((axis) => [...points.flat().map((each) => each[axis]), STEP, -STEP]);
    const [left, top] = [Math.min(...xs) - 40, Math.min(...ys) - 40];
    return svg(
      "svg",
      { viewBox: `${left} ${top} ${Math.max(...xs) + 40 - left} ${Math.max(...ys) + 40 - top}`, role: "img" },
      paths.map((path, index) => trail(path, points[index], game.crossings)),
      use("center", 0, 0, 3 * STEP),
      token("rhino", "rhino"),
      played.map(({ player }) => token(playerEmblem(player), `pawn ${colourOf(player)}`)),
    );
  });

  const put = (piece, [x, y]) => piece.style.setProperty("translate", `${x}px ${y}px`);
  element.querySelectorAll(".pawn").forEach((pawn, index) => {
    const { points, pawn: at, quarter } = played[index];
    put(pawn, at === points.length - 1 ? QUARTERS[quarter].map((each) => each * 24) : points[at]);
  });
  const blocked = played.find((each) => each.player === game.blocked);
  element.querySelector(".rhino").classList.toggle("home", !blocked);
  if (blocked) put(element.querySelector(".rhino"), blocked.points[blocked.pawn + 1] ?? [0, 0]);
  const places = played.map(({ player, pawn, spaces }) =>
    `${player}: ${pawn} of ${spaces.length - 1}${player === game.blocked ? ", behind the rhino" : ""}.`);
  element.firstChild.setAttribute("aria-label", `The board. ${places.join(" ")}`);
}
