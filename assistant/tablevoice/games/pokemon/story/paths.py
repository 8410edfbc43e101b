"""An episode's control-flow graph, and the faults that it shows: dead ends, loops and facts not yet set."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from tablevoice.files.document import Place, did_you_mean
from tablevoice.games.pokemon.story.episode import Episode
from tablevoice.games.pokemon.story.memory import HELPER, NO, OWN_FACTS, OWN_WORDS, YES, Condition
from tablevoice.games.pokemon.story.step import Step
from tablevoice.rules.engine.records import PLACEHOLDER, as_key

Faults = Iterator[tuple[Place, str]]
_END: Place = ("the end",)
_DECIDING = ("choose", "ideas", "roll", "flip", "search", "hazard", "roll_off", "contest")


@dataclass(frozen=True)
class _Edge:
    to: Place  # a step, the place after a scene's last step, or the end
    sets: frozenset[str] = frozenset()  # facts that it may make true
    gives: frozenset[str] = frozenset()  # names that are sure to have words after it


class Paths:
    def __init__(self, episode: Episode) -> None:
        self._episode = episode
        self._edges: dict[Place, list[_Edge]] = {}
        self._start: Place = ("scenes", next(iter(episode.scenes)), 0)
        self._worded = {name for step in episode.steps.values() for name in self._words_from(step)}
        self._worded |= self._earlier_words()
        for name, steps in episode.scenes.items():
            self._add_edges(("scenes", name), steps, ("scenes", name, len(steps)))

    def _earlier_words(self) -> set[str]:
        return {as_key(name) for name, words in self._episode.earlier.items() if as_key(words) not in (*YES, *NO)}

    @staticmethod
    def _words_from(step: Step) -> frozenset[str]:
        named = {as_key(name) for name, words in step.remember.items() if words or step.kind != "remember"}
        return frozenset(named | ({"number"} if step.kind in ("count", "roll", "hazard", "roll_off") else set()))

    def _sure_of(self, step: Step) -> tuple[frozenset[str], frozenset[str]]:
        """The names that must have words if its `if` holds, and if it does not."""
        tested = [each for each in map(Condition.of, step.if_) if each.fact in self._worded]
        unless = (each.fact for each in tested if not each.wanted and len(step.if_) == 1)
        return frozenset(each.fact for each in tested if each.wanted), frozenset(unless)

    def _add_edges(self, place: Place, steps: tuple[Step, ...], after: Place) -> Place:
        """Returns where these steps begin."""
        for index, step in enumerate(steps):
            here, following = (*place, index), (*place, index + 1) if index + 1 < len(steps) else after
            sets, gives = frozenset(map(as_key, step.remember)), self._words_from(step)
            taken, passed_over = self._sure_of(step)
            if step.go or step.end:
                ways = [_Edge(("scenes", self._episode.scene(step.go) or "", 0) if step.go else _END, gives=taken)]
            else:
                branches = step.branches() or {(): ()}
                starts = {way: self._add_edges((*here, *way), inner, following) for way, inner in branches.items()}
                # With `else`, or with no option left to offer, the step did nothing.
                idle: dict[Place, frozenset[str]] = {("else",): passed_over, ("options",): taken}
                ways = [_Edge(to, sets, idle.get(way, gives | taken)) for way, to in starts.items()]
            self._edges[here] = ways + ([_Edge(following, gives=passed_over)] if step.if_ and step.kind != "if" else [])
        return (*place, 0) if steps else after

    def _reachable(self, starts: Iterable[Place], onward: Callable[[Place], Iterable[Place]]) -> set[Place]:
        found = set(starts)
        waiting = list(found)
        while waiting:
            fresh = set(onward(waiting.pop())) - found
            found |= fresh
            waiting += fresh
        return found

    def _next(self, place: Place) -> list[Place]:
        return [way.to for way in self._edges.get(place, ())]

    def faults(self) -> Faults:
        scenes = self._episode.scenes
        reached = self._reachable([self._start], self._next)
        from_any_scene = self._reachable((("scenes", name, 0) for name in scenes), self._next)
        dead_ends = {("scenes", name, len(steps)) for name, steps in scenes.items()} & from_any_scene
        comes_from: dict[Place, list[Place]] = {}
        for place in self._edges:
            for following in self._next(place):
                comes_from.setdefault(following, []).append(place)
        # A dead end is reported once, not again for every scene that leads to it.
        can_end = self._reachable([_END, *dead_ends], lambda place: comes_from.get(place, ()))
        for name, steps in scenes.items():
            if ("scenes", name, len(steps)) in dead_ends:
                cause = f"{name!r} is a dead end: finish it with `go: SCENE` or `end: WORDS`"
                yield ("scenes", name, len(steps) - 1), cause
            if ("scenes", name, 0) not in reached:
                yield ("scenes", name), f"no step leads to {name!r}: add `go: {name}` somewhere, or remove it"
            elif ("scenes", name, 0) not in can_end:
                yield ("scenes", name), f"from {name!r} the story goes round for ever: lead it to an `end`"
        for place in self._edges.keys() - from_any_scene:
            if isinstance(place[-1], int) and (*place[:-1], place[-1] - 1) in from_any_scene:
                yield place, "this step is never reached: the one before it leaves the scene"
        yield from self._idle_loop(reached & can_end)
        yield from self._unset()

    def _idle_loop(self, places: set[Place]) -> Faults:
        steps = self._episode.steps
        idle = {each: self._next(each) for each in self._edges if each in places and steps[each].kind not in _DECIDING}
        try:
            TopologicalSorter(idle).prepare()
        except CycleError as loop:
            place = next(each for each in loop.args[1] if steps[each].go)
            yield place, "this can go round for ever, since nothing in the loop is chosen or thrown: add a choice"

    def _known(self) -> dict[Place, tuple[frozenset[str], frozenset[str]]]:
        """Data-flow analysis. At each step: the facts that may be true, and the names that are sure to have words."""
        known = {self._start: (frozenset(map(as_key, self._episode.earlier)), frozenset(self._earlier_words()))}
        waiting = {self._start: None}
        while waiting:
            place = next(iter(waiting))
            del waiting[place]
            facts, names = known[place]
            for way in self._edges.get(place, ()):
                after = facts | way.sets, names | way.gives
                if before := known.get(way.to):
                    after = before[0] | after[0], before[1] & after[1]
                if after != before:
                    known[way.to] = after
                    waiting[way.to] = None
        return known

    def _unset(self) -> Faults:
        episode, known = self._episode, self._known()
        for place, step in episode.steps.items():
            arrival = known.get(place[:-3] if place[-3:-1] == ("contest", "between") else place)
            if not arrival:
                continue
            facts, names = arrival[0], arrival[1] | self._sure_of(step)[0]
            for where, written in step.conditions():
                fact = Condition.of(written).fact
                if fact in episode.facts - facts:
                    yield (
                        (*place, *where),
                        f"{written!r} is tested before anything can `remember` it: move that earlier",
                    )
            for where, text in step.texts():
                if where[0] == "ideas":
                    tested = (Condition.of(each) for each in step.ideas[int(where[1])].if_)
                    yield from self._unset_words((*place, *where), text, names | {x.fact for x in tested if x.wanted})
                elif where[0] in ("reply", "good", "bad"):
                    yield from self._unset_words((*place, *where), text, names | self._words_from(step))
                else:
                    yield from self._unset_words((*place, *where), text, names)
            if step.end and not step.recap:
                yield from self._unset_words(("recap",), episode.recap or "", names)
        for index, name in enumerate(episode.keep):
            if as_key(name) not in episode.facts:
                yield ("keep", index), f"nothing remembers {name!r}: {spelled(name, episode.facts)}"

    def _unset_words(self, place: Place, text: str, names: frozenset[str]) -> Faults:
        for name in PLACEHOLDER.findall(text):
            key = as_key(name)
            ours = (key in OWN_WORDS and key != "number") or (key == HELPER and key not in self._episode.facts)
            if key in names or ours:
                continue
            if key == "number":
                yield place, "{number} has no value here: put a `roll` or a `count` before it"
            elif key in self._worded:
                yield place, f"{{{name}}} may be used before it is set: remember it earlier, or add `if: {name}`"
            else:
                yield place, f"{{{name}}} has no value here: {spelled(name, {*OWN_WORDS, *self._worded})}"


def spelled(name: str, keys: Iterable[str]) -> str:
    return did_you_mean(name, sorted(each.replace("_", " ") for each in keys) or OWN_FACTS)
