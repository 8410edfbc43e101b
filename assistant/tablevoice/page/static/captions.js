// What is said and heard, and a story for a grown-up to read. None of it is a live region, so no screen reader repeats it.

import { byId, html, redraw, unseen } from "./dom.js";
import { colourOf, die, picture, playerEmblem } from "./emblems.js";
import { currentGame } from "./games.js";
import { table } from "./link.js";

const SENTENCES_SHOWN = 2;
const SPEAKERS = { narrator: "Narrator: ", player: "Heard: ", talk: "Table talk: " };

/** A die or a coin that the game threw for somebody. */
const landed = ({ player, number, side }) =>
  html(
    "p",
    { class: player && colourOf(player) },
    number ? die(number) : picture(side),
    player && picture(playerEmblem(player)),
    unseen(`${player ?? "Narrator"}: ${number ?? side}`),
  );

export function drawCaptions() {
  const { captions } = table;
  const since = captions.findLastIndex((each) => each.by === "player");
  const isLatest = (line, index, lines) => !lines.slice(index + 1).some((each) => each.text === line.text);
  const narrated = (lines) => lines.filter((each) => each.by === "narrator").filter(isLatest).slice(-SENTENCES_SHOWN);
  const fresh = narrated(captions.slice(since + 1));
  const said = fresh.length ? fresh : narrated(captions).slice(-1);
  const heard = captions.slice(-3 * SENTENCES_SHOWN).findLast((each) => each.by !== "narrator");
  redraw(byId("spoken"), [said, heard], () => html("div", {}, [
    html("p", { class: "said" }, said.map(({ text }) => html("span", {}, `${text} `))),
    heard && html("p", { class: ["heard", heard.by] }, picture("ear"), unseen(SPEAKERS[heard.by]), html("q", {}, heard.text)),
  ]));
  const thrown = table.thrown.filter((each) => each.number || each.side);
  redraw(byId("thrown"), thrown, () => thrown.map(landed));
  drawStory();
}

/** Where the game needs the room, only the notes stay up. */
function drawStory() {
  const read = currentGame()?.hidesStory?.(table.scene.picture);
  const story = table.story.filter((each) => each.note || !read);
  // Beside cards there is no room for it, so it goes with the buttons.
  const home = currentGame()?.needsRoom?.(table.scene.picture) ? byId("actions") : byId("table");
  if (byId("story").parentNode !== home) home.prepend(byId("story"));
  byId("story").hidden = !story.length;
  redraw(byId("story"), story, () =>
    story.map(({ text, note }) =>
      note ? html("p", { class: "note" }, html("b", {}, "Note, not to read aloud: "), text) : html("p", {}, text),
    ),
  );
}

export function transcript() {
  const lines = table.captions.map(({ by, text }) => html("li", { class: by }, html("b", {}, SPEAKERS[by]), text));
  return html("ol", { class: "transcript" }, lines.reverse());
}
