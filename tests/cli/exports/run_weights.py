"""Applies networks' weights to rows, by the steps that docs/exports.md gives."""

import json
import math
import sys

FUNCTIONS = {
    "identity": lambda u: u,
    "logistic": lambda u: 0.5 + 0.5 * math.tanh(u / 2),
    "tanh": math.tanh,
    "relu": lambda u: max(u, 0),
    "step": lambda u: float(u > 0),
    "softmax": math.exp,
}


def answer(model, row):
    x = []
    for column, cell in zip(model["inputs"], row):
        if column["type"] == "category":
            x += [float(cell in column["spellings"][name]) for name in column["categories"]]
        else:
            x.append(((column["fill"] if cell is None else cell) - column["centre"]) / column["spread"])
    for layer in model["layers"]:
        sums = (b + sum(w * v for w, v in zip(ws, x)) for b, ws in zip(layer["biases"], layer["weights"]))
        x = [FUNCTIONS[layer["activation"]](layer["slope"] * u) for u in sums]
        if layer["activation"] == "softmax":
            x = [y / sum(x) for y in x]
    target = model["target"]
    if "classes" not in target:
        return {"prediction": x[0] * target["spread"] + target["centre"], "outputs": x}
    best = int(x[0] > (target["off"] + 1) / 2) if len(x) == 1 else x.index(max(x))
    return {"prediction": target["classes"][best], "outputs": x}


jobs = json.load(sys.stdin.buffer)
json.dump([[answer(json.loads(job["weights"]), row) for row in job["rows"]] for job in jobs], sys.stdout)
