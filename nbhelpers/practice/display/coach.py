"""From the date of an interview, through a diagnostic, to a plan for each day."""

from collections.abc import Sequence
from datetime import date, timedelta

import ipywidgets

from nbhelpers.practice import progress
from nbhelpers.practice.display import controls, markup
from nbhelpers.practice.display.cards import Card, card_for
from nbhelpers.practice.display.mock_interview import level_menu
from nbhelpers.practice.display.series import Series
from nbhelpers.practice.history import Goal, History
from nbhelpers.practice.interview import plan
from nbhelpers.practice.interview.bank import Bank, Coding, Step

_DAYS_SHOWN = 14  # the rest are folded away
_NEEDS_PROGRESS = "A plan is kept in your progress file, and keeping progress is switched off."


class Coach(ipywidgets.VBox):
    def __init__(self, bank: Bank) -> None:
        super().__init__()
        self.bank = bank

    def set_goal(self, day: date | str, level: int, minutes: int) -> None:
        history, _ = progress.load_or_explain(progress.learner_folder())
        goal = plan.new_goal(day, level, minutes, self.bank, history, progress.now())
        notice = progress.change(lambda latest: setattr(latest, "goal", goal))
        self.refresh(notice if progress.learner_folder() else _NEEDS_PROGRESS)

    def refresh(self, notice: str = "") -> None:
        history, problem = progress.load_or_explain(progress.learner_folder())
        goal = history.goal
        if goal is None or goal.day < date.fromtimestamp(progress.now()):
            self.ask_for_goal(None)
        elif left := plan.diagnostic_left(goal, self.bank, history.records):
            words = f"""Questions to go: {len(left)}, in about {sum(x.minutes for x in left)}
                minutes. What you miss decides where your plan begins."""
            start = controls.button("Start the diagnostic", lambda: self.ask(left), once=True)
            self.children = [
                controls.panel("First, a diagnostic", words),
                self.buttons(goal, start),
            ]
        else:
            self.show_days(goal, history)
        self.children = [controls.notice(notice or problem), *self.children]

    def ask_for_goal(self, old: Goal | None) -> None:
        soon = date.fromtimestamp(progress.now()) + timedelta(7)
        day = ipywidgets.Text(str(old.day if old else soon), description="Date")
        level = level_menu(old.level if old else 1)
        minutes = ipywidgets.IntText(old.minutes if old else 30, description="Minutes")
        complaint = controls.Text()

        def submit() -> None:
            try:
                self.set_goal(day.value, level.value, minutes.value)
            except ValueError as error:
                complaint.show(markup.verbatim(str(error)))

        words = (
            "Give its date, as year-month-day, its level, and the minutes that you have each day."
        )
        go = controls.row(controls.button("Make my plan", submit))
        self.children = [
            controls.panel("Your interview", words),
            day,
            level,
            minutes,
            go,
            complaint,
        ]

    def show_days(self, goal: Goal, history: History) -> None:
        days, left_over = plan.plan(goal, self.bank, history, progress.now())
        today, busy = days[0], [day for day in days if day.minutes]
        words = [] if today.minutes else ["**Nothing more for today.**"]
        words.append(_table(busy[:_DAYS_SHOWN]))
        if left_over:
            minutes = sum(step.minutes for step in left_over)
            words.append(f"That leaves out {minutes} minutes of questions and code.")
        later = markup.from_markdown(_table(busy[_DAYS_SHOWN:]))
        title = f"Your plan for level {goal.level} on {_day(goal.day)}"
        table = controls.panel(title, "\n\n".join(words), later and markup.fold("Later", later))
        steps = [*today.again, *today.new]
        start = [controls.button("Start today's questions", lambda: self.ask(steps), once=True)]
        self.children = [table, self.buttons(goal, *start * bool(steps))]

    def buttons(self, goal: Goal, *others: ipywidgets.Button) -> ipywidgets.HBox:
        change = controls.button("Change the date, level or time", lambda: self.ask_for_goal(goal))
        return controls.row(*others, change)

    def ask(self, steps: Sequence[Step]) -> None:
        Series(self, steps, _card, self.refresh).ask()


def show_plan(bank: Bank, day: date | str | None, level: int, minutes: int) -> None:
    coach = Coach(bank)
    if day is None:
        coach.refresh()
    else:
        coach.set_goal(day, level, minutes)
    markup.show_live(coach, "Run this cell to make your plan, or to see today's part of it.")


def _card(step: Step, title: str) -> Card:
    return card_for(step, title, step.section, hints=False)


def _day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}".replace(" ", "\N{NO-BREAK SPACE}")


def _table(days: Sequence[plan.Day]) -> str:
    rows = [f"| {_day(day.date)} | {day.minutes} | {' '.join(_tasks(day))} |" for day in days]
    return "\n".join(["| Day | Minutes | To do |", "|:--|--:|:--|", *rows]) if rows else ""


def _tasks(day: plan.Day) -> list[str]:
    new = [step for step in day.new if not isinstance(step, Coding)]
    numbers = ", ".join(map(str, sorted({step.section.lesson_number for step in new})))
    tasks = [section.reread for section in day.reread]
    tasks += [f"Questions again: {len(day.again)}."] * bool(day.again)
    tasks += [f"New questions: {len(new)}, on lesson{'s' * (',' in numbers)} {numbers}."] * bool(
        new
    )
    tasks += [f"{step.section.link}." for step in day.new if isinstance(step, Coding)]
    return tasks + [f"A mock of {day.mock_minutes} minutes, from further down."] * bool(
        day.mock_minutes
    )
