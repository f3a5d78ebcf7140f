def _number(row, name, comma=False, unit="", shares=False, **marks):
    """NaN if it is missing, so that every comparison fails."""
    cell = _cell(row, name, **marks)
    if cell is None:
        return math.nan
    text = re.sub(r"[\s'’]", "", cell.replace(unit, "")).replace("−", "-")
    text = re.sub(r"^\((.+)\)$|^(.+)-$", r"-\1\2", text)
    if comma and isinstance(row[_key(row, name)], str):
        text = re.sub(r"\.(?=\d{3}(\D|$))", "", text).replace(",", ".")
    else:
        text = re.sub(r",(?=\d{3}(\D|$)|\d\d,)", "", text)
    try:
        is_share = shares and "%" not in cell
        return round(100 * float(text), 12) if is_share else float(text)
    except ValueError:
        raise ValueError(f"{cell!r} in {name!r} is not a number") from None
