def _category(row, name, **marks):
    """In lower case, or None if it is missing."""
    cell = _cell(row, name, **marks)
    return None if cell is None else _plain(cell)
