"""Read a number as a person types it: 0.4, 40%, 2/5, 0,4, or a short calculation."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping

LONGEST = 200  # characters
HOW_TO_TYPE = "Type one number, such as `0.4`, `40%` or `2/5`, or a calculation: `3 / (3 + 10)`."

_BY_ZERO = "That divides by 0. On a computer, a tiny number such as `exp(-800)` underflows to 0."
SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "^": "**"})
_NUMBER = re.compile(r"(?<!\w)([\d.,]*\d\.?(?:e[-+]?\d+)?)\s*(%?)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
FUNCTIONS: dict[str, Callable[..., float]] = {
    "log": math.log,
    "ln": math.log,
    "exp": math.exp,
    "sqrt": math.sqrt,
}
CONSTANTS = {"e": math.e, "pi": math.pi}


def read_number(text: str, whole: bool = False, names: Mapping[str, float] = CONSTANTS) -> float:
    """Raises ValueError for anything else. No code is run.

    "1,024" alone is 1024 where a `whole` number is wanted, and 1.024 elsewhere.
    """
    text = text.translate(SIGNS).lower().strip()
    is_alone = bool(_NUMBER.fullmatch(text.lstrip("+-")))

    def as_python(found: re.Match[str]) -> str:
        digits, percent = found.groups()
        is_grouped = _THOUSANDS.fullmatch(digits) and (whole or not is_alone or "." in digits)
        number = float(digits.replace(",", "" if is_grouped else "."))
        return repr(number / 100 if percent else number)

    try:
        if len(text) <= LONGEST:
            value = calculate(ast.parse(_NUMBER.sub(as_python, text), mode="eval").body, names)
            if math.isfinite(value):
                return value
    except ZeroDivisionError:
        raise ValueError(_BY_ZERO) from None
    except (SyntaxError, ValueError, TypeError, ArithmeticError):
        pass
    raise ValueError(HOW_TO_TYPE)


def calculate(
    node: ast.expr,
    names: Mapping[str, float],
    functions: Mapping[str, Callable[..., float]] = FUNCTIONS,
) -> float:
    """Work out parsed arithmetic, in floats, so that no sum can take long."""

    def value(part: ast.expr) -> float:
        return calculate(part, names, functions)

    match node:
        case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
            return float(number)
        case ast.Name(id=name) if name in names:
            return names[name]
        case ast.Attribute() if _name(node) in CONSTANTS:
            return CONSTANTS[_name(node)]
        case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](value(operand))
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](value(left), value(right))
        case ast.Call(func=called, args=inside, keywords=[]) if _name(called) in functions:
            return functions[_name(called)](*map(value, inside))
    raise ValueError(HOW_TO_TYPE)


def _name(node: ast.expr) -> str:
    """`log`, `math.log` and `np.log` are one function."""
    match node:
        case ast.Name(id=name) | ast.Attribute(ast.Name("math" | "np" | "numpy"), name):
            return name
    return ""
