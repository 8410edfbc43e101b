// The sandglass and the microphone.

import { byId, html, redraw, svg, times, unseen } from "./dom.js";
import { picture } from "./emblems.js";
import { currentGame } from "./games.js";
import { table } from "./link.js";
import { inMinutes } from "./tools.js";

const GLASS = "M18 14C18 58 46 62 46 80S18 102 18 146H82C82 102 54 98 54 80S82 58 82 14Z";
const HURRY_SECONDS = 3;
const LEVELS = 4;

function sandglass() {
  return svg(
    "svg",
    { viewBox: "0 0 100 160", "aria-hidden": true },
    svg("clipPath", { id: "glass" }, svg("path", { d: GLASS })),
    svg("path", { d: GLASS, class: "glass" }),
    svg(
      "g",
      { "clip-path": "url(#glass)" },
      svg("rect", { class: "sand above", y: 24, width: 100, height: 56 }),
      svg("path", { class: "stream", d: "M50 80V146" }),
      svg("path", { class: "sand below", d: "M0 124 50 98l50 26v60H0z" }),
    ),
    svg("path", { d: GLASS, class: "rim" }),
    svg("path", { d: "M27 24q1 14 7 23", class: "glint" }),
    [2, 145].map((y) => svg("rect", { class: "wood", x: 7, y, width: 86, height: 13, rx: 6 })),
  );
}

export function drawGauges() {
  const { seconds, fraction } = currentGame()?.timeOf?.(table.me, table.scene.picture) ?? table.status;
  const { paused, level, listening } = table.status;
  const glass = byId("sandglass");
  glass.hidden = seconds == null || table.link !== "open";
  redraw(glass, null, () => [sandglass(), html("p", { role: "timer" }, html("b"), unseen(" left"))]);
  glass.style.setProperty("--left", fraction ?? 1);
  glass.classList.toggle("running", !paused && seconds > 0);
  glass.classList.toggle("hurry", seconds <= HURRY_SECONDS);
  glass.querySelector("b").textContent = seconds > 99 ? inMinutes(Math.ceil(seconds)) : Math.ceil(seconds);

  const meter = table.link === "open" && listening && level != null;
  redraw(byId("microphone"), meter && level, () => meter && [
    picture("microphone"),
    unseen("The microphone is on"),
    times(LEVELS, (step) => html("i", { class: step < level && "lit", "--step": step })),
  ]);
}
