"""What the exceptions that beginners meet really mean."""

import difflib
import re
import traceback

from nbhelpers.practice.isolation import InputRequested
from nbhelpers.practice.limit import Stopped
from nbhelpers.practice.shell import running_shell
from nbhelpers.practice.slips.slip import Slip
from nbhelpers.practice.trial import Outcome
from nbhelpers.practice.values import TooLarge

POWER = Slip(
    "^ for a power", "In Python a power is written `**`. The sign `^` does something else."
)
NOT_CALLED = Slip(
    "function not called",
    "A function is named but not called. It needs its round brackets, even if they are empty: "
    "`x.sum()`, not `x.sum`.",
)
PERCENTAGE = Slip("percentage", "That is a percentage. Write it as a proportion: 37% is `0.37`.")
_LIST = Slip(
    "list used as an array",
    "A plain list does not do arithmetic, masks or methods such as `.sum()`. Loop over it, or "
    "turn it into an array with `np.array(...)`.",
)

_ENDINGS: dict[type[BaseException], Slip] = {
    Stopped: Slip(
        "never finishes",
        "Your code had not finished, so the check stopped it. Look for a loop whose condition "
        "never changes, or a list that grows while you loop over it.",
    ),
    RecursionError: Slip("never finishes", "Your code calls itself again and again, for ever."),
    SystemExit: Slip(
        "exit called", "`exit` ends a whole program. To leave a function, use `return`."
    ),
    InputRequested: Slip(
        "input called",
        "Your code waits for someone to type. Take its values from the arguments instead.",
    ),
    TooLarge: Slip(
        "result too large",
        "Your result is far larger than the one asked for. Print the size of each step.",
    ),
    UnboundLocalError: Slip(
        "no starting value",
        "A variable is used before it has been given a value. Is it the wrong variable, or does "
        "it need a starting value above the loop?",
    ),
}

# Each is found by a pattern in the exception's text. These leave no doubt about the cause.
_CERTAIN = {
    r"bitwise_xor|for \^=?:": POWER,
    r"'(builtin_function_or_method|method|function|type)' object is not subscriptable": Slip(
        "function not called",
        "A function is followed by square brackets. Call it with round ones first: "
        "`x.split()[0]`, or `np.array([1, 2])`.",
    ),
    r"(Type|Attribute)Error.*\b(builtin_function_or_method|method|function|ufunc)'": NOT_CALLED,
    r"'[\w.]*(float|int|Fraction)\d*' object is not callable|invalid decimal literal": Slip(
        "number used as a function",
        "A number stands right before a bracket or a name. Python needs every multiplication "
        "written out, as in `2 * (x + 1)`. (Or has a variable taken the name of a function, such "
        "as `sum` or `max`?)",
    ),
    r"'[\w.]*(ndarray|list|dict|tuple|Counter|Series)' object is not callable": Slip(
        "round brackets for an index",
        "Round brackets follow something that is not a function. `x.shape` and `x.T` take none, "
        "and an entry is picked with square ones, as in `x[0]`.",
    ),
    r"Python scalars|must be real number, not (list|numpy)": Slip(
        "math on an array", "The `math` module takes one number. For an array, use `np`."
    ),
    r"'numpy.ndarray' object has no": Slip(
        "array used as a list", "An array is not a list. `.tolist()` turns it into one."
    ),
    r"'list' object has no attribute '(mean|sum|var|std|prod|max|min|arg|shape|T')": _LIST,
    r"expected str instance, list found|raw text documents expected|'list' .* 'lower'": Slip(
        "one text or a list of texts",
        "A list stands where one text is needed, or the other way round. `join` takes a list of "
        "texts, and so does `predict`, even for a single text: `predict([text])[0]`.",
    ),
    r"Pipeline.fit does not accept": Slip(
        "option for a pipeline",
        "A pipeline's option is the step's name, *two* underscores, and the option's own name.",
    ),
    r"never closed|unmatched '|does not match opening": Slip(
        "unmatched bracket", "The brackets do not pair up. Count the opening and the closing ones."
    ),
    r"expected ':'": Slip("missing colon", "A line with `def`, `for` or `if` must end in `:`."),
    r"IndentationError|TabError|outside function": Slip(
        "indentation",
        "A line is not indented as Python expects. Every line of a function starts at least four "
        "spaces in, and each `for` or `if` adds four more.",
    ),
    r"SyntaxError.*(meant '=='|cannot assign)": Slip(
        "= for ==", "One `=` gives a value to the name on its left. To compare, write `==`."
    ),
    r"SyntaxError.*invalid character": Slip(
        "sign that Python lacks", "Type `*` for ×, `/` for ÷, `-` for − and `**2` for ²."
    ),
    r"SyntaxError(?s:.*)\d *%": PERCENTAGE,
    r"SyntaxError(?s:.*)(\.\.\. ?[\w(]|\w ?\.\.\.[],)]?$)": Slip(
        "dots left in", "Delete the three dots. They only mark the place for your answer."
    ),
    r"forgot a comma": Slip(
        "nothing between two values",
        "Two values need a comma, or a sign such as `*`, between them.",
    ),
    r"module '\w+' has no attribute 'ln'|name 'ln'": Slip(
        "ln for log", "The natural log is called `np.log`."
    ),
    r"ModuleNotFoundError.*'(pandas|scipy|sklearn|matplotlib)'": Slip(
        "library not here",
        "Here you have NumPy and the standard library. For any other, use the lesson's notebook.",
    ),
    r"module '[\w.]+' has no attribute|ModuleNotFoundError|ImportError": Slip(
        "no such function", "That library has nothing of this name. Check the spelling."
    ),
}

# These are symptoms, which a fault on an earlier line may have caused.
_LIKELY = {
    r"truth value of a": Slip(
        "array in an if",
        "`if`, `and`, `or`, `not` and Python's own `max(a, b)` take single values, not arrays. "
        "For masks, write `(a) & (b)`, `(a) | (b)` and `~(a)`.",
    ),
    r"NoneType": Slip(
        "None used as a value",
        "Something here is `None`. That comes from a function with no `return`, from `.get` with "
        "no default, or from storing what `.append` or `.sort` gives back.",
    ),
    r"'(dict|dict_values|dict_keys|Counter)'(?! object is not iter)|dictionary changed size": Slip(
        "dictionary misused",
        "A dictionary is not a list or an array. Loop over it with `for key, value in d.items()`, "
        "and store into it with `d[key] = value`. `list(d.values())` gives its numbers.",
    ),
    r"multiply sequence|concatenate list|operand type.*'list'|'list' object has no|not tuple"
    r"|only integer scalar arrays": _LIST,
    r"'[\w.]*(int|float|bool)\d*' (object is not iterable|has no len)": Slip(
        "loop over a number",
        "One number stands where several are needed, as in a loop, `sum` or `len`. To loop n "
        "times, write `range(n)`.",
    ),
    r"invalid index to scalar|'(int|float)' object is not subscriptable|too many indices": Slip(
        "one index too many", "There is one index too many: that value has no further entries."
    ),
    r"indices must be|valid indices|used as indices|cannot be interpreted as an integer": Slip(
        "value used as a position",
        "A value stands where a position or a count is needed. `for x in things` gives the things "
        "themselves; `for i in range(len(things))` gives their positions.",
    ),
    r"broadcast|matmul|not aligned|boolean index did not match|AxisError|with a sequence": Slip(
        "shapes do not fit",
        "Two arrays do not line up. Print the `.shape` of each, and see which way the rows and "
        "the columns run.",
    ),
    r"'[\w.]*(str|bool|int|float)\w*' object has no attribute": Slip(
        "method of a single value",
        "A method is called on a single value, which does not have it. To call it on the result of "
        "a calculation, put that in brackets: `(a == b).mean()`.",
    ),
    r"IndexError": Slip(
        "index past the end",
        "An index goes past the end. Positions run from 0 to one less than the length. Print the "
        "index: is it really a position, and in this list? To pick rows by label, use a mask.",
    ),
    r"KeyError": Slip(
        "key not in the dictionary",
        "A dictionary lacks that key. Print it: is it the kind of key that this dictionary holds? "
        "(Only for a count that may rightly be missing, use `.get(key, 0)`.)",
    ),
    r"values to unpack|cannot unpack": Slip(
        "unpacking",
        "The names on the left do not match the values. To loop over two lists together, use "
        "`zip(a, b)`; over a dictionary's keys and values, `.items()`.",
    ),
    r"positional argument|keyword argument|takes (exactly|no|at most)|expected \d argument": Slip(
        "wrong arguments",
        "A function is given the wrong arguments. Compare the call with its `def` line, and keep "
        "the exercise's own `def` line as it came.",
    ),
    r"operand type.*'str'|concatenate str|between instances of.*'str'|convert string": Slip(
        "text used as a number",
        "Some text is used as a number. A loop over a dictionary gives its keys, not its values.",
    ),
    r"ZeroDivisionError": Slip(
        "division by zero", "Something below the line is 0 on this input. Print it, and see why."
    ),
    r"math domain|expected a (positive|nonnegative)": Slip(
        "log of zero", "A log or a square root is given 0 or less. Print what goes into it."
    ),
    r"OverflowError": Slip(
        "overflow", "A number grew too large to store. Add logs in place of multiplying."
    ),
}

_IMPORTS = {"np": "import numpy as np", "pd": "import pandas as pd"}
_IMPORTS |= {name: f"import {name}" for name in ["math", "numpy", "re", "itertools", "collections"]}
_IMPORTS |= {name: f"from collections import {name}" for name in ["Counter", "defaultdict"]}
_IMPORTS |= {"Fraction": "from fractions import Fraction", "statistics": "import statistics"}
_IMPORTS |= {name: f"from math import {name}" for name in ["factorial", "comb"]}
_IN_NUMPY = {"log", "log10", "log2", "exp", "sqrt", "pi", "e", "inf", "mean", "var", "prod"}
_IN_NUMPY |= {"array", "argmax", "argmin", "zeros", "ones", "unique", "isnan", "where"}


def certain_cause(outcome: Outcome) -> Slip | None:
    endings = (slip for kind, slip in _ENDINGS.items() if isinstance(outcome.error, kind))
    return next(endings, None) or _match(_CERTAIN, outcome) or _unknown_name(outcome.error)


def likely_cause(outcome: Outcome) -> Slip | None:
    return _match(_LIKELY, outcome)


def _match(patterns: dict[str, Slip], outcome: Outcome) -> Slip | None:
    is_syntax = isinstance(outcome.error, SyntaxError)
    text = outcome.error_text if is_syntax else outcome.error_text.partition("\n")[0]
    return next((slip for pattern, slip in patterns.items() if re.search(pattern, text)), None)


def _unknown_name(error: BaseException | None) -> Slip | None:
    if not (isinstance(error, NameError) and error.name and error.name.isidentifier()):
        return None
    name, (*_, (frame, _)) = error.name, traceback.walk_tb(error.__traceback__)
    if name in _IMPORTS:
        advice = f"`{name}` has not been imported. Add the line `{_IMPORTS[name]}` above your code."
        return Slip("missing import", advice)
    if name in _IN_NUMPY:
        return Slip("missing import", f"Python has no `{name}` of its own. Write `np.{name}`.")
    known = [x for x in [*frame.f_locals, *frame.f_globals, *frame.f_builtins] if x.isidentifier()]
    if nearest := difflib.get_close_matches(name, known, n=1, cutoff=0.75):
        return Slip("misspelt name", f"Nothing is called `{name}`. Did you mean `{nearest[0]}`?")
    run_above = " If it comes from this lesson, choose *Run > Run All Above Selected Cell*."
    return Slip(
        "name not defined",
        f"Nothing is called `{name}` here. If it is text, it needs quotes. If it is your own, set "
        "it in this cell: other exercises and notebooks keep their names to themselves."
        + (run_above if running_shell() else ""),
    )
