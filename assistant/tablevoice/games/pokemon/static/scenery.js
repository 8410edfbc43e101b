// A simple picture of where the story is. A scene's name chooses it, so a family's own episodes have scenery too.

import { svg } from "./dom.js";
import { pictureNameIn, use } from "./emblems.js";

// The colours of the sky and the ground, what is in the sky, what stands on the ground, and the words that lead there.
const PLACES = [
  ["#1b1742", "#24493a", "moon star star", "tree flame tree", "night camp moss lullaby sleep dark worry sleepwalker"],
  ["#3a3450", "#6b6478", "bat bat", "stones rock stones", "cave tunnel echo hole boulders ear mine"],
  ["#bfe6ff", "#4aa8f0", "sun cloud bird", "waves fish waves", "pond harbor island waves sea river lake beach bath fog tow"],
  ["#8d97ad", "#6f9c74", "cloud bolt cloud", "mountain drop mountain", "storm rain"],
  ["#bfe6ff", "#e8f6ff", "sun balloon bird", "cloud cloud cloud", "flight sky rooftops roof skylight"],
  ["#bfe6ff", "#a9cf8e", "sun cloud", "mountain tree mountain", "hill mountain top gate slide"],
  ["#bfe6ff", "#e0c79a", "sun cloud bird", "house tree house", "doorstep village town street lane market parade start finish shop daylight"],
  ["#7a2a44", "#b9804a", "star star star", "note hat note", "theater stage show rehearsal bow party"],
  ["#ffe0c2", "#b9804a", "clock bulb", "cake box teddy", "house lunch tent oven office hall court gym door train room kitchen babies"],
  ["#bfe6ff", "#3f9a5a", "sun bird", "tree tree tree", "forest woods tree hedge"],
  ["#bfe6ff", "#7fd07a", "sun cloud butterfly", "flower tree flower", "garden meadow greenhouse field park grass"],
];

function placeOf(names) {
  const words = names.toReversed().flatMap((name) => name.toLowerCase().match(/\p{L}+/gu) ?? []);
  return words.map((word) => PLACES.find((place) => place[4].split(" ").includes(word))).find(Boolean) ?? PLACES.at(-1);
}

/** A scene that names no place is where the last one was. `cast` are the pictures that stand in front. */
export function scenery({ title, scenes }, cast) {
  const [sky, ground, above, standing] = placeOf([title, ...scenes]);
  const across = (names, y, size) =>
    names.map((name, index) => use(name, (320 * (index + 0.5)) / names.length, y + 7 * (index % 2), size));
  const subject = pictureNameIn(scenes.at(-1) ?? title);
  const front = [...cast.slice(0, 3), subject, ...cast.slice(3)].filter(Boolean);
  const disc = (name, index) => svg("circle", { cx: (320 * (index + 0.5)) / front.length, cy: 145 + 7 * (index % 2), r: 21 });
  return svg(
    "svg",
    { class: "scenery", viewBox: "0 0 320 180", role: "img", "aria-label": scenes.at(-1) ?? title },
    svg("rect", { width: 320, height: 180, rx: 10, fill: sky }),
    svg("path", { d: "M0 112q80-22 160-4t160-6v68q0 10-10 10H10q-10 0-10-10z", fill: ground }),
    across(above.split(" "), 26, 36),
    across(standing.split(" "), 86, 62),
    front.map(disc),
    across(front, 145, 32),
  );
}
