// The game's clock, as this device reckons it from pings.
//
// The game read its clock after the ping was sent and before the answer came, so each ping bounds the offset from
// both sides. The quickest trip out and the quickest trip back, which need not be the same ping's, bound it best.

const PINGS_KEPT = 240;
const PINGS_TO_SETTLE = 60;

export class Clock {
  #bounds = [];

  get settled() {
    return this.#bounds.length >= PINGS_TO_SETTLE;
  }

  /** A device's own clock may stand still while it sleeps. */
  forget() {
    this.#bounds = [];
  }

  /** All in seconds: `sent` and `received` by this device, and `read` by the game. */
  learn(sent, read, received) {
    const bound = { least: read - received, most: read - sent };
    const agreeing = this.#bounds.filter((each) => each.least <= bound.most && each.most >= bound.least);
    this.#bounds = [...agreeing, bound].slice(-PINGS_KEPT);
  }

  /** When an event happened on the game's clock, or null if that is not known yet. */
  timeOf(event) {
    if (!this.#bounds.length) return null;
    const least = Math.max(...this.#bounds.map((each) => each.least));
    const most = Math.min(...this.#bounds.map((each) => each.most));
    return event.timeStamp / 1000 + (least + most) / 2;
  }
}
