"""Applies exported rules to a table, in Python and in SQLite, as text and with typed columns."""

import json
import sqlite3
import sys

job = json.load(sys.stdin.buffer)
names, tables = job["names"], {"text": job["text"], "typed": job["typed"]}
database = sqlite3.connect(":memory:")
for table, rows in tables.items():
    types = job["types"] if table == "typed" else ["TEXT"] * len(names)
    columns = ('"' + name.replace('"', '""') + '" ' + kind for name, kind in zip(names, types))
    database.execute(f"CREATE TABLE {table} ({', '.join(columns)})")
    database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(names))})", rows)

results = []
for python, sql in job["exports"]:
    module, answers = {}, {}
    exec(python, module)
    for table, rows in tables.items():
        answers[f"Python, {table}"] = [module["predict"](dict(zip(names, row))) for row in rows]
        selected = database.execute(f"SELECT {sql} FROM {table} ORDER BY rowid")
        answers[f"SQL, {table}"] = [answer for (answer,) in selected]
    results.append(answers)
json.dump(results, sys.stdout)
