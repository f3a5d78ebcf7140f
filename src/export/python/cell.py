def _plain(text):
    """Case and spacing do not count."""
    return unicodedata.normalize("NFKC", " ".join(text.split())).lower()


def _key(row, name):
    alike = (key for key in row.keys() if _plain(str(key).lstrip("\ufeff")) == _plain(name))
    return name if name in row.keys() else next(alike, name)


def _cell(row, name, missing=(), not_missing=()):
    """A column's cell as text, or None if it is missing."""
    cell = row[_key(row, name)]
    if not isinstance(cell, str):
        # None, and the marks of pandas.
        if str(cell) in ("None", "<NA>", "NaT"):
            return None
        cell = re.sub(r"\.0$", "", str(cell))
    cell = cell.strip()
    is_mark = cell.lower() in _MISSING or cell.lower() in missing
    return None if is_mark and cell.lower() not in not_missing else cell
