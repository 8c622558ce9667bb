"""Milestones and quiz of this lesson."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from nbhelpers.lessons import section
from nbhelpers.lessons.capstone.marking import (
    PARAGRAPH_BAR,
    SPEECH_BAR,
    examine_model,
    examine_naming,
)
from nbhelpers.practice import Mistake, Option, Question, WriteFunction
from nbhelpers.practice.projects import ClearTheBar

if TYPE_CHECKING:  # only the two open milestones need more than NumPy
    import pandas as pd


def in_last_speech(speakers: np.ndarray, years: np.ndarray) -> np.ndarray:
    last_year = {speaker: years[speakers == speaker].max() for speaker in set(speakers)}
    return years == np.array([last_year[speaker] for speaker in speakers])


def _is_final_paragraph(speakers: np.ndarray, years: np.ndarray) -> np.ndarray:
    speeches = list(zip(speakers, years, strict=True))
    return np.array([speech not in speeches[row + 1 :] for row, speech in enumerate(speeches)])


def _year_of_final_row(speakers: np.ndarray, years: np.ndarray) -> np.ndarray:
    return years == np.array([years[speakers == speaker][-1] for speaker in speakers])


SEAL = WriteFunction(
    id="capstone-seal",
    title="seal the test set",
    label="Milestone 1",
    statement="""
        `speakers` and `years` are arrays with an entry for each paragraph, in any order. Nobody
        gives two speeches in a year. Return an array that is `True` for every paragraph of each
        speaker's *last* speech.
        """,
    minutes=3,
    answer=in_last_speech,
    cases=[
        (np.array(["Ford", "Ford", "Ford"]), np.array([1976, 1977, 1977])),
        (np.array(["Ford", "Ford", "Carter", "Carter"]), np.array([1976, 1977, 1978, 1980])),
        (np.array(["Ford", "Nixon", "Ford", "Nixon"]), np.array([1977, 1974, 1975, 1970])),
        (np.array(["Ann", "Bo", "Ann", "Bo", "Cy"]), np.array([2001, 2002, 2002, 2003, 2001])),
    ],
    mistakes=[
        Mistake(
            "latest year overall",
            lambda speakers, years: years == years.max(),
            "You seal only the latest speech of all. Each speaker has a last speech of his own.",
        ),
        Mistake(
            "one paragraph sealed",
            lambda speakers, years: (
                in_last_speech(speakers, years) & _is_final_paragraph(speakers, years)
            ),
            "You seal one paragraph, which leaves the rest of its speech to be trained on.",
        ),
        Mistake(
            "rows taken to be in order",
            _year_of_final_row,
            "You take the year of a speaker's final row. The rows may be in any order.",
        ),
        Mistake(
            "anyone's last year",
            lambda speakers, years: np.isin(years, years[in_last_speech(speakers, years)]),
            "You seal a row if its year is *anyone's* last. Compare it with its own speaker's.",
        ),
        Mistake(
            "years for a mask",
            lambda speakers, years: [years[speakers == speaker].max() for speaker in speakers],
            "Those are the last years. Now say whether each row's own year equals its speaker's.",
        ),
        Mistake(
            "mask inverted",
            lambda speakers, years: ~in_last_speech(speakers, years),
            "You mark the rows to train on. `True` should mark the sealed ones.",
        ),
    ],
    hints=[
        "First find the last year of each speaker. A dictionary will hold them.",
        "`years[speakers == speaker].max()` is one speaker's last year. Compare each row's year "
        "with that of its speaker.",
    ],
    explanation="""
        A whole speech goes to one side, and every speaker is in the test. Sealing the *last* one
        also copies real use, where a model is fitted on the past and asked about what comes next.
        """,
)


def baseline(train: np.ndarray, test: np.ndarray) -> tuple[float, float]:
    names, counts = np.unique(train, return_counts=True)
    right = test == names[counts.argmax()]
    return right.mean(), np.mean([right[test == name].mean() for name in np.unique(test)])


BASELINE = WriteFunction(
    id="capstone-baseline",
    title="the score to beat",
    label="Milestone 2",
    statement="""
        `train` and `test` are arrays of speakers' names. The baseline always names the
        commonest speaker in `train`; there will be no ties. Return its accuracy on `test`, and
        then its balanced accuracy, averaged over the speakers who are in `test`.
        """,
    minutes=3,
    answer=baseline,
    cases=[
        (np.array(list("AAB")), np.array(list("AAAB"))),
        (np.array(list("ABB")), np.array(list("AAAB"))),
        (np.array(list("ABCCCD")), np.array(list("ABBCC"))),
        (np.array(list("AAABC")), np.array(list("BCC"))),
    ],
    mistakes=[
        Mistake(
            "guess chosen on the test set",
            lambda train, test: baseline(test, test),
            "You name the commonest speaker of the *test* set. A baseline may not peek either.",
        ),
        Mistake(
            "scored on the training set",
            lambda train, test: baseline(train, train),
            "You score the guess on `train`. Choose it there, and score it on `test`.",
        ),
        Mistake(
            "recalls weighted by size",
            lambda train, test: [baseline(train, test)[0]] * 2,
            "Your second number is plain accuracy again. Give each speaker's recall equal weight.",
        ),
        Mistake(
            "one over the training classes",
            lambda train, test: (baseline(train, test)[0], 1 / len(set(train))),
            "Average over the speakers in `test`. They may not include the one whom you name.",
        ),
        Mistake(
            "eight speakers assumed",
            lambda train, test: (baseline(train, test)[0], 1 / 8),
            "There need not be eight speakers. Average the recalls of those who are in `test`.",
        ),
        Mistake(
            "last name in the alphabet",
            lambda train, test: baseline(np.array([max(train)]), test),
            "`max` of some names gives the last in the alphabet. Count them to find the commonest.",
        ),
        Mistake(
            "guess assumed to be in the test set",
            lambda train, test: (baseline(train, test)[0], 1 / len(set(test))),
            "If the speaker whom you name is not in `test`, every recall is 0.",
        ),
    ],
    hints=[
        "`np.unique(train, return_counts=True)` gives the names and how often each occurs.",
        "Make an array `right` that says which test rows match your guess. One speaker's recall "
        "is `right[test == name].mean()`.",
    ],
    explanation="""
        The speaker whom you name has a recall of 1, and all the others have 0. So with eight
        speakers the balanced accuracy is 1/8, however much the commonest one talks.
        """,
)


def build_model(texts: pd.Series, speakers: pd.Series) -> object:
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.pipeline import make_pipeline

    from nbhelpers import MultinomialNaiveBayes

    sizes = speakers.value_counts()
    weights = speakers.map(sizes.mean() / sizes)  # every speaker gets the same total weight
    model = make_pipeline(CountVectorizer(), MultinomialNaiveBayes())
    return model.fit(texts, speakers, multinomialnaivebayes__sample_weight=weights)


def _pipeline(alpha: float = 1.0, **options: Any) -> Any:
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.pipeline import make_pipeline

    from nbhelpers import MultinomialNaiveBayes

    return make_pipeline(CountVectorizer(**options), MultinomialNaiveBayes(alpha))


def _fitted_on_everything() -> Any:
    from nbhelpers.datasets import load_speeches

    rows = load_speeches()
    return _pipeline().fit(rows["text"], rows["speaker"])


def _words_of_every_speech() -> Any:
    return _pipeline(0.1, vocabulary=_fitted_on_everything()[0].vocabulary_)


_OTHER_ROWS = """
    Your answers are real names, so the model was fitted on rows that you were not given, and may
    have seen the test. Fit it on `texts` and `speakers` alone.
    """
_LEAK = """
    Your model depends on words that did not come from its arguments. If they were chosen, or a
    model was fitted, on all the speeches, that is a leak, since those include the test. The check
    respells every word, so no outside list can help. Learn the words inside your function.
    """
_POSITIONS = "You return the classes' positions. Return their names, as they are in `speakers`."
_DROWNED = """
    Your model almost never names the speakers with little text. Compare the real words of such a
    speaker, $N_c$, with the pretend ones, $\\alpha V$.
    """
_A_LEAK = section("evaluation#a-leak")
_SMOOTHING = section("laplace_smoothing#how-much-is-a-little")

BUILD = ClearTheBar(
    id="capstone-model",
    title="a better model",
    label="Milestone 3",
    statement=f"""
        Write a function like `starter`. It takes two pandas Series, and returns a fitted model
        whose `predict` accepts raw text. The check runs it on the three folds of the development
        set, split by speech. **Reach a balanced accuracy of {PARAGRAPH_BAR:.2f}.** For a harder
        target, the worked solution reaches 0.48, and it can be beaten.

        Begin by checking a copy of the starter, and read the recalls. Then change one thing at
        a time. Some of these help and some do not:

        - Other smoothing or priors, or another model imported from `nbhelpers`.
        - The vectoriser's options: `min_df=2` drops the rarest words, `stop_words="english"`
          the commonest, and `ngram_range=(1, 2)` counts pairs of words too.
        - A weight for each row. A pipeline takes them as `fit(texts, speakers,
          multinomialnaivebayes__sample_weight=weights)`.

        Choose words and fit only on the arguments. So that nothing learnt elsewhere can help,
        the check calls the speakers `"speaker 1"` and so on, and gives every word a new
        spelling. Counting is not affected, and neither is `stop_words="english"`.
        """,
    minutes=8,
    answer=build_model,
    examine=examine_model,
    mistakes=[
        Mistake(
            "small classes drowned",
            lambda texts, speakers: _pipeline().fit(texts, speakers),
            _DROWNED,
            _SMOOTHING,
        ),
        Mistake(
            "learnt by heart",
            lambda texts, speakers: _pipeline(1e-9).fit(texts, speakers),
            "Your model knows its own paragraphs almost perfectly, and does badly on new ones. It "
            "trusts rare words too much: with too small an $\\alpha$, one word that a speaker "
            "happens not to have used rules him out. Smooth more.",
            _SMOOTHING,
        ),
        Mistake(
            "too few words",
            lambda texts, speakers: _pipeline(min_df=0.25).fit(texts, speakers),
            "Your model cannot tell the speakers apart even on the paragraphs that it was fitted "
            "on. It has too little to go on: keep more of the words.",
        ),
        Mistake(
            "learnt from other rows",
            lambda texts, speakers: _words_of_every_speech().fit(texts, speakers),
            _LEAK,
            _A_LEAK,
        ),
        Mistake(
            "no model returned",
            lambda texts, speakers: tuple(_pipeline()),
            "Return one object with a `predict` method. `make_pipeline` joins steps into one.",
        ),
        Mistake(
            "not fitted",
            lambda texts, speakers: _pipeline(),
            "Your model has not been fitted. Call `.fit(texts, speakers)` before you return it.",
        ),
        Mistake(
            "vectoriser left behind",
            lambda texts, speakers: _pipeline().fit(texts, speakers)[-1],
            "Your model needs counts, but is given text. Put the vectoriser in a pipeline with it.",
        ),
        Mistake(
            "fitted on other rows", lambda texts, speakers: _fitted_on_everything(), _OTHER_ROWS
        ),
        Mistake(
            "positions for names",
            lambda texts, speakers: _pipeline().fit(texts, speakers.factorize()[0]),
            _POSITIONS,
        ),
    ],
    hints=[
        "Copy the starter and check it. Which speakers does it fail, and what do they share?",
        "A speaker with one or two speeches has fewer real words than add-one gives him pretend "
        f"ones. See {section('bernoulli_and_complement#small-classes').link}.",
        "Try `alpha` at 0.3, 0.1 and 0.03. The complement model works on the same problem. For "
        "the harder target, weight the rows so that every speaker has as much text.",
    ],
    explanation="""
        This is one good answer among many. Here is the way to it, in balanced accuracy on the
        development folds.

        | Model | Score |
        |---|---|
        | the starter | 0.31 |
        | the starter, with $\\alpha = 0.1$ | 0.45 |
        | the starter, with equal total weights | 0.48 |
        | equal weights, without the commonest words | 0.47 |
        | equal weights, with pairs of words | 0.50 |

        **The starter's fault is uneven smoothing.** Pretend words make up far more of a small
        speaker's die than of a large one's. A smaller $\\alpha$ shrinks that share for everyone.
        Weighting the rows makes it about the *same* for everyone, and makes the priors equal too.

        The last two changes are small. With so few speeches, a difference of 0.02 may be luck, so
        we keep the simpler model.
        """,
)


def worst_confusion(truth: np.ndarray, predicted: np.ndarray) -> tuple[str, str]:
    shares = {
        (speaker, named): np.mean(predicted[truth == speaker] == named)
        for speaker in set(truth)
        for named in set(predicted) - {speaker}
    }
    return max(shares, key=lambda pair: shares[pair])


def _largest_cell(truth: np.ndarray, predicted: np.ndarray, by: str, errors: bool = True) -> Any:
    def size(pair: tuple[str, str]) -> float:
        row, column = truth == pair[0], predicted == pair[1]
        return np.sum(row & column) / {"nothing": 1, "row": row.sum(), "column": column.sum()}[by]

    pairs = [(a, b) for a in np.unique(truth) for b in np.unique(predicted) if a != b or not errors]
    return max(pairs, key=size)


CONFUSION = WriteFunction(
    id="capstone-confusion",
    title="the worst confusion",
    label="Milestone 4",
    statement="""
        `truth` and `predicted` are arrays of names. Find the speaker who loses the largest
        *share* of his paragraphs to one other speaker. Return the pair of names, with the true
        speaker first. There will be at least one mistake, and no tie for the worst.
        """,
    minutes=4,
    answer=worst_confusion,
    cases=[
        (np.array(list("AAB")), np.array(list("ABB"))),
        (np.array(list("AAAAAAB")), np.array(list("AAAABBA"))),
        (np.array(list("AAAAAABBBCC")), np.array(list("AAAAACAABCA"))),
        (np.array(list("AABBBBCCC")), np.array(list("BABBBBBBB"))),
        (np.array(list("AABBBCCDD")), np.array(list("ACDDBCADB"))),
        (np.array(list("AAABBCCCDDD")), np.array(list("DDDBBCACDBC"))),
    ],
    mistakes=[
        Mistake(
            "counts in place of shares",
            partial(_largest_cell, by="nothing"),
            "You pick the largest *count*, which favours whoever talks most. Use shares.",
        ),
        Mistake(
            "shares of the predictions",
            partial(_largest_cell, by="column"),
            "You divide by how often a name was given. Divide by the true speaker's paragraphs.",
        ),
        Mistake(
            "right answers included",
            partial(_largest_cell, by="row", errors=False),
            "You include the pairs in which both names are the same. Those are not mistakes.",
        ),
        Mistake(
            "pair reversed",
            lambda truth, predicted: worst_confusion(truth, predicted)[::-1],
            "You have the right two. Put the true speaker first.",
        ),
    ],
    hints=[
        "Loop over every true speaker, and every *other* name that the model gave.",
        "The share for one pair is `np.mean(predicted[truth == speaker] == named)`.",
    ],
    explanation="""
        This is the largest cell off the diagonal, once each row of the confusion matrix is divided
        by its total. Confusion need not be mutual. The starter takes G. H. W. Bush for Clinton
        more than half the time, and almost never does the reverse.
        """,
)


def name_speeches(texts: pd.Series, speakers: pd.Series, new: list[list[str]]) -> list[str]:
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.pipeline import make_pipeline

    from nbhelpers import MultinomialNaiveBayes

    sizes = speakers.value_counts()
    weights = speakers.map(sizes.mean() / sizes)  # every speaker gets the same total weight
    model = make_pipeline(CountVectorizer(), MultinomialNaiveBayes())
    model.fit(texts, speakers, multinomialnaivebayes__sample_weight=weights)
    return list(model.predict([" ".join(paragraphs) for paragraphs in new]))


NAME = ClearTheBar(
    id="capstone-speeches",
    title="who gave this speech?",
    label="Milestone 5",
    statement=f"""
        Fit on `texts` and `speakers`, as before; you may call your `build_model`. `new` is a
        list of speeches, and each is a list of paragraphs. Return a list with one speaker for
        each speech.

        **Name {SPEECH_BAR} of the 37 development speeches**, on the same three folds. As soon as
        you do, the check fits on all 37 and breaks the seal. Your first score on those eight is
        your result, so settle on your model in milestone 3.
        """,
    minutes=4,
    answer=name_speeches,
    examine=examine_naming,
    mistakes=[
        Mistake(
            "a name for each paragraph",
            lambda texts, speakers, new: [speakers[0] for speech in new for _ in speech],
            "You give a name for each paragraph. Combine them into one name for each speech.",
        ),
        Mistake(
            "lists given as texts",
            lambda texts, speakers, new: _pipeline().fit(texts, speakers).predict(new),
            "The vectoriser was given a list where it needs one text. Each speech in `new` is a "
            "*list* of paragraphs, so join them, or predict them one speech at a time.",
        ),
        Mistake(
            "learnt from other rows",
            lambda texts, speakers, new: (
                _words_of_every_speech().fit(texts, speakers).predict(map(" ".join, new))
            ),
            _LEAK,
            _A_LEAK,
        ),
        Mistake(
            "first paragraph only",
            lambda texts, speakers, new: name_speeches(texts, speakers, [x[:1] for x in new]),
            "You seem to read only the first paragraph of each speech. All of them hold evidence.",
        ),
        Mistake(
            "small classes drowned",
            lambda texts, speakers, new: (
                _pipeline().fit(texts, speakers).predict(map(" ".join, new))
            ),
            _DROWNED,
            _SMOOTHING,
        ),
        Mistake(
            "fitted on other rows",
            lambda texts, speakers, new: _fitted_on_everything().predict(map(" ".join, new)),
            _OTHER_ROWS,
        ),
        Mistake(
            "positions for names",
            lambda texts, speakers, new: (
                _pipeline().fit(texts, speakers).predict_proba(map(" ".join, new)).argmax(axis=1)
            ),
            _POSITIONS,
        ),
    ],
    hints=[
        "Start with `model = build_model(texts, speakers)`. Then deal with one speech at a time.",
        "The paragraphs could vote. Or remember that a bag of words can be of any length.",
        '`" ".join(paragraphs)` turns a speech into one text for `model.predict`.',
    ],
    explanation="""
        Joining the paragraphs adds up the evidence of all their words, and counts the prior once.
        Adding the paragraphs' scores would count it once for each. A vote does about as well.

        **The report.** A multinomial model, with the speakers weighted equally, named 7 of the 8
        sealed speeches, where always giving one name gets 1. It named 31 of the 37 development
        speeches, but its settings were chosen on those. Eight speeches are few: the 95%
        confidence interval for its true rate runs from under a half to nearly 1.

        **The mistakes** fall mostly on speakers with little text. G. H. W. Bush is never
        recognised: all four of his speeches, the sealed one included, go to the man before him or
        the man after. Each speaker has his own years, so this data cannot tell a man's style from
        the subjects of his time. Do not expect the model to know him from a private letter.
        """,
)

QUIZ = [
    Question(
        id="capstone-groups",
        text="""
            You have 20 scans from each of 50 patients, and want a model for new patients. What
            should be held out?
            """,
        letter="B",
        right=Option(
            "Every scan of some of the patients",
            "The test must be new in the way that real use will be new.",
        ),
        wrong=[
            Option(
                "A random fifth of the scans",
                "The model could then score by recognising the patient, as it did the speech.",
            ),
            Option(
                "The latest scan of each one of the patients",
                "That tests new scans of known patients, which is a different job.",
            ),
        ],
    ),
    Question(
        id="capstone-reused-test",
        text="You break the seal, dislike the score, change α and score higher. What do you have?",
        letter="A",
        right=Option(
            "A score that is probably too hopeful",
            "The sealed speeches have now helped to choose the model. Say so, or find new ones.",
        ),
        wrong=[
            Option(
                "Proof of a better model",
                "With eight speeches, one more right answer can easily be luck.",
            ),
            Option(
                "A fair score, as you never fitted on those rows",
                "Choosing by a score is a kind of fitting. Luck on those rows is now built in.",
            ),
            Option(
                "A fair score, if you tried only once more",
                "Fewer tries mean less bias, but keeping the better of two already adds some.",
            ),
        ],
    ),
    Question(
        id="capstone-too-good",
        text="Your own table scores 0.99, and one column has nearly all the evidence. What next?",
        letter="A",
        right=Option(
            "Ask when that column gets filled in",
            "If it is recorded after the outcome, it will not be there when you need to predict.",
        ),
        wrong=[
            Option(
                "Trust it, since the rows were held out",
                "A column that gives the label away does so in held-out rows too.",
            ),
            Option(
                "Report that column as the cause",
                "Evidence shows what the model used. It does not show what causes what.",
            ),
            Option(
                "Confirm it with more folds",
                "More folds measure the same leak more precisely.",
            ),
        ],
    ),
]

EXERCISES = [SEAL, BASELINE, BUILD, CONFUSION, NAME]
