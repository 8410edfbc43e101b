// The photo finish: the sound of a race, with a line where each call began.

import { commandButton, offer } from "./buttons.js";
import { byId, html, redraw, svg } from "./dom.js";
import { colourOf, nameTag, playerEmblem, use } from "./emblems.js";
import { currentGame } from "./games.js";
import { table } from "./link.js";

export const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
const WIDTH = 320;
const EDGE = 18;
const LANE = 26;
const WAVE = 70;

function strip({ marks, bars, seconds }) {
  const shown = marks.filter((each) => each.across !== null);
  const top = LANE * shown.length + 6;
  const middle = top + WAVE / 2;
  const x = (across) => EDGE + across * (WIDTH - 2 * EDGE);
  const wave = bars.map((peak, index) => `M${x(index / bars.length)} ${middle - (peak * WAVE) / 2}v${peak * WAVE}`);
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${top + WAVE + 22}`, role: "img", "aria-label": `The calls, over ${seconds} seconds` },
    svg("path", { class: "wave", d: `M${EDGE} ${middle}H${WIDTH - EDGE}${wave.join("")}` }),
    shown.map(({ player, across }, lane) =>
      svg(
        "g",
        { class: ["onset", player && colourOf(player)] },
        svg("path", { d: `M${x(across)} ${LANE * lane + 18}V${top + WAVE}` }),
        svg("circle", { cx: x(across), cy: LANE * lane + 18, r: 15 }),
        use(player ? playerEmblem(player) : "help", x(across), LANE * lane + 18, 24),
      ),
    ),
    svg("text", { x: WIDTH / 2, y: top + WAVE + 16 }, `${seconds.toFixed(1)} seconds`),
  );
}

export function drawFinish() {
  const { finish } = table;
  const replay = finish?.bars.length > 0 && offer("PlayBack");
  byId("finish").hidden = !finish || table.status.seconds != null || Boolean(table.me) || Boolean(currentGame()?.hidesFinish?.(table.scene.picture));
  redraw(byId("finish"), [finish, replay, table.scene?.players], () => finish && [
    html("h2", {}, finish.corrected ? "As the table ruled" : finish.sure ? "Photo finish" : "Photo finish: not sure yet"),
    strip(finish),
    html("ol", {}, finish.marks.map(({ player, behind }, place) =>
      html("li", {}, player ? nameTag(player) : "Who?", html("b", {}, place && !finish.corrected ? `+${behind.toFixed(2)} s` : PLACES[place])),
    )),
    replay && commandButton(replay, { kind: "wide", label: "Hear it" }),
  ]);
}
