"""What `import ipywidgets` finds in the browser: the few widgets that questions are built from.

So a page runs the very code that JupyterLab does. Each widget describes the element that shows
it, and script/widgets.js keeps the page in step.
"""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from secrets import token_hex
from typing import Any

made: dict[str, "Widget"] = {}  # by id, until the output that shows it claims it


class Widget:
    tag = "div"
    role = ""
    disabled = False
    description = ""
    layout: dict[str, str] = {}

    def __init__(self, value: Any = "", **settings: Any) -> None:
        self.model_id = f"widget-{token_hex(6)}"  # unlike any that an earlier worker left behind
        self._value = value
        self._classes = [self.kind()]
        self._observers: list[Callable[[dict[str, Any]], object]] = []
        vars(self).update(settings)
        made[self.model_id] = self

    @classmethod
    def kind(cls) -> str:
        return next(x for x in cls.__mro__ if x.__module__ == __name__).__name__.lower()

    @property
    def value(self) -> Any:
        return self._value

    @value.setter
    def value(self, new: Any) -> None:
        old, self._value = self._value, new
        if new != old:
            self._notify()

    def observe(self, handler: Callable[[dict[str, Any]], object], _names: str) -> None:
        self._observers.append(handler)

    def add_class(self, name: str) -> None:
        self._classes.append(name)

    def family(self) -> Iterator["Widget"]:
        """Itself, after all that it holds."""
        yield self

    def element(self) -> dict[str, Any]:
        style = ";".join(f"{name.replace('_', '-')}:{x}" for name, x in self.layout.items())
        classes = " ".join(f"widget-{name}" for name in self._classes)
        return {"tag": self.tag, "class": classes, "style": style, "role": self.role}

    def receive(self, event: str, value: Any) -> None:
        """Act on a "click", an "input" or an "enter" from the page."""

    def _notify(self) -> None:
        for handler in self._observers:
            handler({"new": self.value})


class VBox(Widget):
    def __init__(self, children: Sequence[Widget] = (), **settings: Any) -> None:
        super().__init__(**settings)
        self.children = children

    def family(self) -> Iterator[Widget]:
        for child in self.children:
            yield from child.family()
        yield self

    def element(self) -> dict[str, Any]:
        return super().element() | {"children": [child.model_id for child in self.children]}


class HBox(VBox):
    pass


class HTML(Widget):
    def element(self) -> dict[str, Any]:
        return super().element() | {"html": self.value}


class HTMLMath(HTML):
    role = "status"


class Label(Widget):
    role = "status"

    def element(self) -> dict[str, Any]:
        return super().element() | {"html": escape(self.value)}


class Output(Widget):
    role = "status"
    outputs: Sequence[dict[str, Any]] = ()

    def element(self) -> dict[str, Any]:
        return super().element() | {"html": "".join(x["data"]["text/html"] for x in self.outputs)}


class Button(Widget):
    tag = "button"
    button_style = ""

    def on_click(self, handler: Callable[["Button"], object]) -> None:
        self._observers.append(lambda _change: handler(self))

    def element(self) -> dict[str, Any]:
        look = {"html": escape(self.description), "data-style": self.button_style}
        return super().element() | look | {"disabled": self.disabled}

    def receive(self, event: str, value: Any) -> None:
        if event == "click":
            self._notify()


class _Field(Widget):
    """A label round a control."""

    tag = "label"
    placeholder = ""

    def control(self) -> str:
        raise NotImplementedError

    def named(self, otherwise: str = "") -> str:
        name = escape(self.description or self.placeholder or otherwise)
        return f'aria-label="{name}" placeholder="{escape(self.placeholder)}"'

    def element(self) -> dict[str, Any]:
        html = f"<span>{escape(self.description)}</span>{self.control()}"
        return super().element() | {"html": html, "value": self.shown(), "disabled": self.disabled}

    def shown(self) -> Any:
        return self.value

    def read(self, shown: Any) -> Any:
        return shown

    def receive(self, event: str, value: Any) -> None:
        if event == "input":
            self.value = self.read(value)


class Text(_Field):
    _on_message: Callable[..., object] | None = None

    def on_msg(self, handler: Callable[..., object]) -> None:
        self._on_message = handler

    def control(self) -> str:
        return f'<input {self.named()} autocomplete="off" autocapitalize="off" spellcheck="false">'

    def receive(self, event: str, value: Any) -> None:
        super().receive(event, value)
        if event == "enter" and self._on_message:  # JupyterLab too sends this before the text
            self._on_message(self, {"event": "submit"}, [])
            self._notify()


class IntText(_Field):
    def control(self) -> str:
        return f'<input type="number" {self.named()}>'

    def read(self, shown: str) -> int:
        return int(shown) if shown.isdecimal() else 0


class Textarea(_Field):
    rows = 2

    def control(self) -> str:
        return f'<textarea rows="{self.rows}" {self.named("Your code")}></textarea>'


class Checkbox(_Field):
    def __init__(self, **settings: Any) -> None:
        super().__init__(False, **settings)

    def control(self) -> str:
        return '<input type="checkbox">'


class Dropdown(_Field):
    def __init__(self, options: Sequence[Any], value: Any = None, **settings: Any) -> None:
        pairs = [x if isinstance(x, tuple) else (str(x), x) for x in options]
        self._labels, self._values = zip(*pairs, strict=True)
        super().__init__(self._values[0] if value is None else value, **settings)

    def control(self) -> str:
        options = (f'<option value="{i}">{escape(x)}</option>' for i, x in enumerate(self._labels))
        return f"<select>{''.join(options)}</select>"

    def shown(self) -> int:
        return self._values.index(self.value)

    def read(self, shown: str) -> Any:
        return self._values[int(shown)]
