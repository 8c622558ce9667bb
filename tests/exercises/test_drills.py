import hashlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nbhelpers.exercises import drill, lessons, skills
from nbhelpers.lessons import all_skills
from nbhelpers.practice import ByHand, progress
from nbhelpers.practice.display import markup
from nbhelpers.practice.typed import read_number
from tests.exercises import drill_oracles

every_skill = pytest.mark.parametrize("skill", skills())


def test_there_are_forty_skills_in_course_order_and_most_are_from_the_first_six_lessons():
    numbers = [skill.section.lesson_number for skill in all_skills().values()]
    assert len(numbers) >= 40 and numbers == sorted(numbers)
    assert sum(number <= 6 for number in numbers) > len(numbers) / 2


def test_each_skill_is_introduced_by_exercises_worked_by_hand_in_a_core():
    by_hand = {x.id for y in lessons().values() for x in y.core.exercises if isinstance(x, ByHand)}
    assert all(skill.after and set(skill.after) <= by_hand for skill in all_skills().values())


@every_skill
@settings(max_examples=30, derandomize=True, deadline=None)
@given(seed=st.integers(0, 10**9))
def test_the_answer_is_found_another_way_and_each_mistake_is_named(skill, seed):
    problem = drill(skill, seed)
    expected = getattr(drill_oracles, skill.replace("-", "_"))(**problem.facts)
    assert problem.answer == pytest.approx(expected, rel=1e-6)
    assert problem.assess(f"{expected:.{problem.decimals}f}").passed
    assert len({mistake.name for mistake in problem.mistakes}) == len(problem.mistakes) >= 2
    for mistake in problem.mistakes:
        assert problem.assess(round(mistake.answer, problem.decimals)).mistake == mistake.name


@every_skill
def test_there_are_hundreds_of_variants(skill):
    assert len({drill(skill, seed).statement for seed in range(400)}) >= 200


@every_skill
def test_the_texts_are_clean_and_the_working_ends_in_the_answer(skill):
    for problem in (drill(skill, seed) for seed in range(20)):
        texts = [problem.statement, *problem.hints, problem.worked_solution()]
        html = "".join(map(markup.from_markdown, texts + [x.message for x in problem.mistakes]))
        prose = re.sub(r'<span class="math">.*?</span>', "", html, flags=re.DOTALL)
        assert not re.findall(
            r"[${}*\\]|<pre>|\d{9}|\de-\d|\| *:?--|(?: a|\. A|>A) [aeio]\w+", prose
        )
        assert len(problem.hints) >= 2
        assert problem.assess(re.findall(r"\*\*(.+?)\*\*", texts[-1])[-1]).passed


def test_a_wrong_method_does_not_pass_by_luck():
    for seed in range(100):
        problem = drill("baseline", seed)
        assert not problem.assess(max(problem.facts["test"]) / sum(problem.facts["test"])).passed
        problem = drill("repeated-test", seed)
        assert not problem.assess(problem.facts["prior"]).passed


def test_a_seed_gives_the_same_problem_on_every_machine_and_in_every_run():
    text = "".join(drill(skill, seed).statement for skill in skills() for seed in range(5))
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "97c5632d916d"


def test_each_new_problem_is_an_attempt_and_running_one_again_is_not(learner_folder):
    for seed in 1, 1, 2, 1, 2:
        problem = drill("base-rate", seed=seed)
        problem.check(problem.answer)
    assert len(progress.read(learner_folder)["drill-base-rate"].attempts) == 2


def test_a_wrong_name_or_seed_is_refused():
    with pytest.raises(ValueError, match="Did you mean 'base-rate'"):
        drill("base_rates")
    with pytest.raises(ValueError, match="whole number"):
        drill("base-rate", seed="seven")


@pytest.mark.parametrize(
    "text",
    ["0.4", "40%", "2/5", "0,4", " .4 ", "40 %", "0,400", "4e-1", "2 ÷ (2 + 3)", "400/1,000"]
    + ["0,2 × 2", "−0.4 * -1", "exp(log(0.4))", "sqrt(0.4^2)", "50% * 80%", "02/05"],
)
def test_ways_of_typing_two_fifths(text):
    assert read_number(text) == pytest.approx(0.4)


def test_a_comma_before_three_digits_groups_a_count_and_is_a_decimal_point_otherwise():
    assert [read_number("1,024", whole) for whole in (True, False)] == [1024, 1.024]
    assert read_number("−1,250", whole=True) == -1250


@pytest.mark.parametrize(
    "text",
    ["", "abc", "1/0", "9^9^9", "1e999", "nan", "log(0)", "1,2,3", "1 2", "print(1)", "(" * 300]
    + ["(-1)^0.5", "2j", "True", "\0", "0.4.1"],
)
def test_anything_else_is_not_an_attempt(text):
    assert drill("base-rate", seed=1).assess(text).status == "unattempted"
