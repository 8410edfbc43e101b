"""A player who taps through a game, and looks at each new kind of view at every size."""

from contextlib import suppress

from playwright.sync_api import TimeoutError

from tests.page.browsing import SIZES

_MOST_STEPS = 500
_audited = set()  # axe-core is slow, so it sees each kind of view once
_GLANCE = """async () => {
    const { table } = await import("./link.js");
    const shown = [...document.querySelectorAll("#table > :not([hidden]), #answer:not([hidden])")].map(each => each.id);
    const parts = ".danger .power-card .checklist .podium .workbench .buzzer .ticket .scenery .tiny".split(" ");
    const buttons = [...document.querySelectorAll("#asked .button:not(.early) .label")];
    return {
        ...table.scene,
        buttons: null, // they are many, and slow to send
        story: table.story,
        labels: buttons.map(each => each.textContent),
        view: [
            document.body.dataset.stage,
            ...shown.filter(each => !["stage", "banners"].includes(each)),
            ...parts.filter(each => document.querySelector(each)),
            table.scene.outcome ? "outcome" : buttons.length > 8 ? "many" : "",
        ].join(" "),
    };
}"""


def glance(screen):
    return screen.page.evaluate(_GLANCE)


def first_of(*wanted):
    return lambda scene: next((each for each in wanted if each in scene["labels"]), scene["labels"][0])


def play_out(program, screen, choose, done=None):
    """Taps the label that `choose` picks from those on show, and returns the kinds of view that it has seen.

    No timer runs out, however slow the machine, unless `choose` picks nothing: then two seconds pass.
    """
    program.order("hold")
    seen, answered = [], None
    done = done or (lambda _: program.all("result"))

    def step():
        nonlocal answered
        scene = glance(screen)
        asked = scene["question"], scene["picture"], scene["labels"], scene["story"]
        if scene["view"] not in seen:
            seen.append(scene["view"])
            screen.check(f"{len(seen)} {scene['view']}", SIZES, audit=scene["view"] not in _audited)
            _audited.add(scene["view"])
        elif done(scene):
            return "done"
        elif scene["prompt"] != "LastWord" and (not scene["labels"] or asked == answered):
            return False
        elif scene["prompt"] == "LastWord" or not (label := choose(scene)):
            program.skip(2)
        else:
            answered = asked
            screen.wait_a_moment()
            with suppress(TimeoutError):  # the game has moved on, and the button has gone
                screen.page.locator("#asked").get_by_text(label, exact=True).locator("..").first.tap(timeout=3000)
        return True

    for _ in range(_MOST_STEPS):
        if screen.until(step) == "done":
            return " ".join(seen)
    raise AssertionError(f"It goes on for ever: {screen.labels()} {screen.table('captions')[-4:]}")
