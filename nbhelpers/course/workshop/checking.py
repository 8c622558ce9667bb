"""Tell an instructor, by name, what would go wrong in teaching a plan."""

from collections.abc import Iterable, Iterator

from nbhelpers.course.workshop.notes import notes
from nbhelpers.course.workshop.parts import Part
from nbhelpers.course.workshop.plans import START, Plan
from nbhelpers.lessons import find, load, no_such, own, sources
from nbhelpers.lessons.wording import listed


def require_sound(plan: Plan) -> None:
    faults = [fault for part in plan.parts for fault in _unknown_ids(part)]
    faults = faults or [*_skipped(plan), *_unplaced(plan), *_overrun(plan)]
    if faults:
        raise ValueError("\n  ".join([f"the plan {plan.name} cannot be taught yet.", *faults]))


def with_foundations(lesson_ids: Iterable[str]) -> set[str]:
    """These lessons, and all that they build on."""
    return {x for key in lesson_ids for x in [key, *with_foundations(sources()[key].builds_on)]}


def reference(lesson_id: str) -> str:
    """A lesson as a plan's file names it."""
    return str(sources()[lesson_id].number or f'"{lesson_id}"')


def _named(lesson_id: str) -> str:
    return f"lesson {reference(lesson_id)} ({sources()[lesson_id].title})"


def _unknown_ids(part: Part) -> Iterator[str]:
    whole, taught = load(part.id), part.lesson
    tasks = [x.id for x in [*whole.exercises, *part.own]] + [x.id for x in whole.quiz]
    allowed = {
        "sections": (part.sections, [*whole.sections], "section"),
        "without": (part.without, [*whole.sections, *tasks], "section, exercise or question"),
        "if_late": (
            part.if_late,
            [*taught.sections, *(x.id for x in taught.exercises)],
            "taught section or exercise",
        ),
        "breaks": (part.breaks, [*taught.sections], "taught section"),
    }
    for name, (keys, known, kind) in allowed.items():
        for key in (x for x in keys if x not in known):
            is_cut = key in whole.sections or key in tasks
            fault = f"{key!r} is not a {kind}." if is_cut else no_such(key, known, kind)
            yield f"`{name}` of {_named(part.id)}: {fault}"
    if not taught.sections:
        yield f"No section of {_named(part.id)} is left."


def _skipped(plan: Plan) -> Iterator[str]:
    assumed, met = with_foundations(plan.assume), set[str]()
    remedy = "Teach it first, or add {} to `assume` if the class can do without.".format
    for part in plan.parts:
        missing = [
            key
            for key in sources()[part.id].builds_on
            if key not in assumed | met and sources()[key].notebook != START
        ]
        for key in missing:
            yield f"{_named(part.id)} builds on {_named(key)}. {remedy(reference(key))}"
        assumed |= with_foundations(missing)  # said once is enough
        met.add(part.id)
        for key in part.lesson.sections:
            for needy, home, section in _needs(part, key):
                if home not in assumed and f"{home}#{section}" not in met:
                    where = "" if home == part.id else f" in {_named(home)}"
                    fault = f"In {_named(part.id)}, {needy!r} builds on {section!r}{where}."
                    yield f"{fault} {remedy(reference(home))}"
            met.add(f"{part.id}#{key}")


def _needs(part: Part, key: str) -> Iterator[tuple[str, str, str]]:
    """What a section and its exercises build on: the id in need, then a lesson and a section."""
    for need in notes(part.id)[key].needs if key in notes(part.id) else ():
        home, _, section = need.rpartition("#")
        yield key, home or part.id, section
    for task in (x for x in part.lesson.exercises if x.section.id == key):
        for place in dict.fromkeys(step.section for step in task.uses):
            if place.id not in ("", key):
                yield task.id, find(place.notebook), place.id


def _unplaced(plan: Plan) -> Iterator[str]:
    placed = {x.id for lesson in plan.lessons.values() for x in lesson.exercises}
    placed |= {key for part in plan.parts for key in part.without}
    for task in own.read(plan.own_file).tasks if plan.own_file else ():
        if task.id not in placed:
            place = f"{task.section.id!r} of {task.section.notebook}"
            yield f"Your {task.id!r} belongs to {place}, which the plan leaves out."


def _overrun(plan: Plan) -> Iterator[str]:
    if plan.spare >= 0:
        return
    elapsed, late = 0, []
    for part in plan.parts:
        for key in part.lesson.sections:
            elapsed += part.lesson.minutes_of(key)
            late += [f"{key!r} ({part.lesson.minutes_of(key)})"] * (elapsed > plan.minutes)
            elapsed += part.breaks.get(key, 0)
        elapsed += part.then_break
    shares = [f"{x.lesson.minutes} for {_named(x.id)}" for x in plan.parts]
    shares += [f"{plan.break_minutes} for breaks"] * bool(plan.break_minutes)
    yield f"It needs {elapsed} minutes, and has {plan.minutes}: {listed(shares)}."
    if late:
        yield f"Time runs out for {listed(late)}. Cut {-plan.spare} minutes or more."
