"""From a file or a folder, of any kind that we read, to CSV text."""

import io
import json
import re
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import chardet
import pandas as pd

MAX_BYTES = 500_000_000
UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
OLDER = ["cp1252", "cp1250", "cp1251", "cp1254", "mac-roman", "gb18030", "cp932"]
# Colab's older chardet cannot be held to these. There, any encoding but Unicode has to be named.
CHARDET_CAN_CHOOSE = int(chardet.__version__.split(".")[0]) >= 7
WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
NOT_A_TEXT = re.compile(r"(?i)thumbs\.db|desktop\.ini|(readme|licen[cs]e)(\.\w+)?")
ATTRIBUTE = re.compile(r"""(?im)^\s*@attribute\s+(?:'(.*?)'|"(.*?)"|([^\s{]+))\s*(\S)""")


@dataclass
class Source:
    """A table as UTF-8 text with LF line ends, and what its format has already told us."""

    data: bytes
    encoding: str | None = None
    separator: str | None = None
    named: bool = False  # the first line is certainly the header, and rows have no line numbers
    categories: list[str] = field(
        default_factory=list
    )  # columns declared to be words, whatever they hold
    path: Path | None = None  # a file that holds exactly `data`


def read_source(path: Path, encoding: str | None, older: list[str], sheet: str | None) -> Source:
    """Read a file or folder. Text is in `encoding`, or else Unicode or one of the `older` ones."""
    if path.is_dir():
        return _folder(path, encoding, older)
    _require_room(path.stat().st_size)
    kind = path.suffix.lower()
    if kind in WORKBOOKS:
        return Source(_as_csv(_sheet(path, sheet), header=False), separator=",")
    data, encoding = _decode(raw := path.read_bytes(), encoding, older)
    if not data or data.isspace():
        raise ValueError("The file is empty.")
    if kind in (".json", ".jsonl", ".ndjson"):
        if (table := _json(data, lines=kind != ".json")).empty:
            raise ValueError("The file is empty.")
        return Source(_as_csv(table), encoding, ",", named=True)
    if kind == ".arff":
        table, categories = _arff(data.decode())
        return Source(_as_csv(table), encoding, ",", True, categories)
    return Source(data, encoding, path=path.absolute() if data is raw and path.is_file() else None)


def _require_room(size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(
            f"The data is over the limit of {MAX_BYTES // 10**6} MB. Save a sample of its rows, "
            "or read it in pieces with pandas.read_csv(..., chunksize=...) and use partial_fit."
        )


def _decode(raw: bytes, encoding: str | None, older: list[str]) -> tuple[bytes, str]:
    """Return text as UTF-8 with LF line ends, and the encoding that it was in."""
    if not encoding and not CHARDET_CAN_CHOOSE:
        encoding = json.detect_encoding(raw)  # the kind of Unicode, by the first four bytes
    enough = 4096 if raw.isascii() else len(raw)  # the first accent may be on the last line
    name = (
        encoding
        or chardet.detect(raw, max_bytes=enough, include_encodings=UNICODE + older)["encoding"]
    )
    if name is None:
        raise ValueError(
            "The file is not text. Unpack it if it is an archive, end its name with .xlsx or .xls "
            "if it is a workbook, or save it again as UTF-8 CSV."
        )
    try:
        data = raw if not encoding and name in ("ascii", "utf-8") else raw.decode(name).encode()
    except UnicodeError as error:
        raise ValueError(
            f"The file is damaged, or is not in {name} ({error}). Save it again as UTF-8 CSV, "
            "or name its encoding, such as encoding='cp949' for Korean or 'cp1252' for English."
        ) from None
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return data.removeprefix("\ufeff".encode()), name


def _as_csv(table: pd.DataFrame, header: bool = True) -> bytes:
    # The writer quotes a cell that holds either half of its line end.
    text = table.to_csv(index=False, header=header, lineterminator="\r\n")
    return text.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace")


def _sheet(path: Path, sheet: str | None) -> pd.DataFrame:
    """Return the cells of the sheet named, or of the only one that has any."""
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            _require_room(sum(part.file_size for part in archive.infolist()))
    try:
        sheets = pd.read_excel(
            path, None, header=None, dtype=object, na_filter=False, engine="calamine"
        )
    except Exception as error:  # calamine has its own kinds, and lets some of Rust's through
        raise ValueError(
            f"The workbook cannot be read ({error}). Open it, and save it again or as CSV."
        ) from None
    filled = [name for name, cells in sheets.items() if not cells.empty]
    if not filled:
        raise ValueError("The file is empty.")
    if sheet not in filled and (sheet or len(filled) > 1):
        raise ValueError(
            f"The workbook has the sheets {filled}. Choose, as in sheet={filled[0]!r}."
        )
    cells = sheets[sheet or filled[0]]
    return cells.loc[:, (cells != "").any()]


def _json(data: bytes, lines: bool) -> pd.DataFrame:
    """Return records, or columns, as a table. A nested value gets a name such as "user.town"."""
    if lines or re.match(rb"\s*{.*}\s*\n\s*{", data):
        data = b"[" + b",\n".join(line for line in data.split(b"\n") if line.strip()) + b"]"
    try:
        content = json.loads(data, parse_int=str, parse_float=str)  # so that no digit is lost
        if isinstance(content, dict):
            content = _records_in(content)
        return pd.json_normalize(content)
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(
            f"The JSON cannot be read as a table ({error}). It should hold a list of records, "
            'such as [{"text": "hi", "label": "ham"}], or one record on each line.'
        ) from None


def _records_in(content: dict[str, Any]) -> list[Any]:
    """Find the records in a wrapper such as {"data": [...]}, or in one of pandas' layouts."""
    parts = list(content.values())
    lists = [
        part for part in parts if part and isinstance(part, list) and isinstance(part[0], dict)
    ]
    if len(lists) == 1:
        return lists[0]
    if {"columns", "data"} <= content.keys():
        return [dict(zip(content["columns"], row, strict=True)) for row in content["data"]]
    if not all(isinstance(part, dict | list) for part in parts):
        return [content]
    by_row = all(map(str.isdigit, content)) and not all(map(str.isdigit, parts[0] if parts else ""))
    return parts if by_row else pd.DataFrame(content, dtype=object).to_dict("records")


def _arff(text: str) -> tuple[pd.DataFrame, list[str]]:
    """Return Weka's table, and the columns that it declares to be categories."""
    top, *rest = re.split(r"(?im)^\s*@data\s*$", re.sub(r"(?m)^[ \t]*%.*", "", text), maxsplit=1)
    declared = {"".join(name): start == "{" for *name, start in ATTRIBUTE.findall(top)}
    rows = "".join(rest).strip()
    if not declared or not rows or rows.startswith("{"):
        raise ValueError(
            "An ARFF file needs @attribute lines, then @data, then rows that are not sparse."
        )
    quote = re.search(r"""(?m)(?:^|,)\s*(['"])""", rows)
    try:
        table = pd.read_csv(
            io.StringIO(re.sub(r"\\(.)", lambda m: " " if m[1] in "nrt" else m[0], rows)),
            header=None,
            dtype=object,
            keep_default_na=False,
            na_values="?",
            quotechar=quote[1] if quote else "'",
            escapechar="\\",
            comment="%",
            skipinitialspace=True,
        )
    except pd.errors.ParserError as error:
        raise ValueError(f"The rows below @data cannot be read. {error}") from None
    if table.shape[1] != len(declared):
        raise ValueError(f"The file has {len(declared)} attributes, but rows of {table.shape[1]}.")
    categories = [name for name, is_category in declared.items() if is_category]
    return table.set_axis(list(declared), axis=1), categories


def _folder(path: Path, encoding: str | None, older: list[str]) -> Source:
    """Return each file's text, labelled by its subfolder. A file outside those has no label."""
    loose = [file for file in path.glob("[!.]*") if not file.is_dir()]
    files = sorted([*loose, *path.glob("[!.]*/[!.]*")])
    files = [file for file in files if not NOT_A_TEXT.fullmatch(file.name)]
    if inner := [file for file in files if file.is_dir()]:
        raise ValueError(
            f"{inner[0]} is a folder. Choose the folder that holds one folder of files for each "
            f"class, such as {inner[0].parent}."
        )
    _require_room(sum(file.stat().st_size for file in files))
    rows = []
    for file in files:
        try:
            text = _decode(file.read_bytes(), encoding, older)[0].decode()
        except ValueError as error:
            raise ValueError(f"{file}: {error}") from None
        label = "" if file.parent == path else file.parent.name
        rows.append((file.relative_to(path).as_posix(), text, label))
    table = pd.DataFrame(rows, columns=["", "text", "label"])
    return Source(_as_csv(table), encoding, ",", named=True)
