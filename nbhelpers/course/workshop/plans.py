"""What each workshop covers. All minutes come from the lessons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from nbhelpers.exercises import lessons
from nbhelpers.practice import Lesson
from nbhelpers.practice.overview import show_overview
from nbhelpers.practice.quiz import show_quiz

START = "00_start_here"
KEY_POINTS = "Key points"


@dataclass(frozen=True)
class Part:
    """One lesson, as a plan teaches it."""

    notebook: str
    without: Sequence[str] = ()  # headings, and the ids of exercises and quiz questions
    aim: str = ""  # ends "By the end you will be able to", if the lesson's own aim is not met
    if_late: Sequence[str] = ()  # headings and exercise ids that nothing later depends on
    then_break: int = 0  # minutes

    @property
    def lesson(self) -> Lesson:
        """The lesson, less what is left out. A heading takes its exercises with it."""
        whole = lessons()[self.notebook]
        sections = {name: time for name, time in whole.sections.items() if name not in self.without}
        exercises = [
            task
            for task in whole.exercises
            if task.id not in self.without and task.section.heading in sections
        ]
        quiz = [q for q in whole.quiz if q.id not in self.without and KEY_POINTS in sections]
        return replace(whole, sections=sections, exercises=exercises, quiz=quiz)


@dataclass(frozen=True)
class Plan:
    name: str
    minutes: int  # from start to finish, breaks included
    promise: str
    parts: Sequence[Part]

    @property
    def lessons(self) -> dict[str, Lesson]:
        return {part.notebook: part.lesson for part in self.parts}

    @property
    def spare(self) -> int:
        """The minutes that neither a lesson nor a break takes."""
        return self.minutes - sum(part.lesson.minutes + part.then_break for part in self.parts)

    def record(self, start: int | None) -> dict[str, str | int | None]:
        """The stamp in each notebook of a kit, from which a lost one can be made again."""
        return {"workshop": self.name, "start": start}

    def quiz(self, notebook: str) -> None:
        """Show the questions on what this plan covers."""
        show_quiz(self.lessons[notebook].quiz)

    def show_progress(self) -> None:
        """Show what is done of this plan, and what comes next."""
        show_overview(list(self.lessons.values()))


_WELCOME = Part(START, without=["Choose a route"])
_SHORT_BAYES = ["odds-update", "A spam filter that knows one word", "total-probability"]
_SMOOTHING_WITHOUT_CALCULUS = ["Beta and Dirichlet", "The mean is not the peak", "smoothing-map"]
_GAUSSIAN_FINE_PRINT = [
    "Dividing by n or by one less",
    "gaussian-by-hand",  # its feedback sends people to the section above
    "When a class has no spread",
]

_NINETY_MINUTES = Plan(
    "90-minutes",
    90,
    "Today you will derive Bayes' theorem by counting, write a Naive Bayes classifier of your own,"
    " and see on real mail why so naive a method works.",
    [
        _WELCOME,
        Part(
            "01_bayes_theorem",
            without=[*_SHORT_BAYES, "Odds", "both-ways", "bayes-base-rate"],
            if_late=["Base rates", KEY_POINTS],
            then_break=5,
        ),
        Part(
            "02_naive_assumption",
            without=["count-cells", "common-cause"],
            if_late=["weather-by-hand", KEY_POINTS],
        ),
    ],
)

_HALF_DAY = Plan(
    "half-day",
    240,
    "Today you will build that spam filter from nothing: Bayes' theorem, the naive assumption,"
    " logs, likelihoods for measurements and for words, and smoothing.",
    [
        _WELCOME,
        Part(
            "01_bayes_theorem",
            without=_SHORT_BAYES,
            if_late=["both-ways", KEY_POINTS],
        ),
        Part(
            "02_naive_assumption",
            without=["Is it worth it?", "count-cells", "common-cause", "weather-by-hand"],
            if_late=[KEY_POINTS],
            then_break=10,
        ),
        Part(
            "03_log_space",
            without=["underflow-length", "score-with-repeats", "posterior-from-scores"],
            if_late=["Log-sum-exp", KEY_POINTS],
        ),
        Part(
            "04_gaussian_likelihood",
            without=[*_GAUSSIAN_FINE_PRINT, "The shape of the boundary", KEY_POINTS],
            if_late=["gaussian-log-density"],
            then_break=10,
        ),
        Part(
            "05_multinomial_likelihood",
            without=["Every word adds a fixed step", KEY_POINTS]
            + ["bag-of-words", "bag-probability", "spammiest-words"],
            if_late=["multinomial-by-hand"],
        ),
        Part(
            "06_laplace_smoothing",
            without=[*_SMOOTHING_WITHOUT_CALCULUS, "The rule of succession", "smooth-by-hand"],
            aim="give a better number, and write the whole spam filter yourself.",
            if_late=["How much is a little?", KEY_POINTS],
        ),
    ],
)

_FULL_DAY = Plan(
    "full-day",
    480,
    "Today you will build that spam filter from nothing, measure it without fooling yourself, and"
    " learn when not to believe it.",
    [
        _WELCOME,
        Part(
            "01_bayes_theorem",
            without=["total-probability"],
            if_late=["odds-update", "A spam filter that knows one word"],
            then_break=10,
        ),
        Part(
            "02_naive_assumption",
            without=["count-cells"],
            if_late=["common-cause", "weather-by-hand"],
            then_break=5,
        ),
        Part(
            "03_log_space",
            without=["underflow-length"],
            if_late=["score-with-repeats", "posterior-from-scores"],
            then_break=50,
        ),
        Part(
            "04_gaussian_likelihood",
            without=_GAUSSIAN_FINE_PRINT,
            if_late=["The shape of the boundary"],
            then_break=5,
        ),
        Part(
            "05_multinomial_likelihood",
            without=["bag-probability", "spammiest-words"],
            if_late=["bag-of-words", KEY_POINTS],
            then_break=10,
        ),
        Part(
            "06_laplace_smoothing",
            without=_SMOOTHING_WITHOUT_CALCULUS,
            if_late=["smooth-by-hand", "The rule of succession"],
            then_break=10,
        ),
        Part(
            "08_evaluation",
            without=["leave-one-out-by-hand", "mutual-information-by-hand"],
            if_late=["cheapest-action", "precision-and-recall"],
        ),
        Part(
            "09_when_naive_fails",
            without=["A different inbox", "Prior shift", "failure-prior-shift"]
            + ["calibration-error", "bent-coin"],
            aim="say when a false assumption spoils the probabilities and when it spoils the"
            " labels, and measure and repair overconfidence.",
            if_late=["copied-column", "Evidence that exists only in pairs"],
        ),
    ],
)

PLANS = {plan.name: plan for plan in (_NINETY_MINUTES, _HALF_DAY, _FULL_DAY)}
