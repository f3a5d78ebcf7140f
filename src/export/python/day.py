def _day(row, name, order="dmy", **marks):
    """A date's ordinal, or NaN if it is missing. `order` settles dates such as 01/02/24."""
    cell = _cell(row, name, **marks)
    if cell is None:
        return math.nan
    text = re.split(r"\d*:", cell.lower())[0]
    numbers = re.findall(r"\d+", re.sub(r"(\d{4})(\d\d)(\d\d)", r"\1-\2-\3", text))
    lengths = [len(number) for number in numbers]
    months = "jan feb mar apr may jun jul aug sep oct nov dec".split()
    named = [number for number, month in enumerate(months, 1) if month in text]
    if lengths[:1] == [4] or (named and order == "ymd" and lengths[1:] == [2]):
        order = "yd" if named else "ymd"
    elif named or len(numbers) == 2:
        order = "dy" if named else "my"
    parts = dict(zip(order, map(int, numbers)))
    try:
        year = parts["y"] if parts["y"] > 99 else (parts["y"] + 31) % 100 + 1969
        return date(year, named[0] if named else parts["m"], parts.get("d", 1)).toordinal()
    except (KeyError, ValueError):
        raise ValueError(f"{cell!r} in {name!r} is not a date") from None
