// Where the units and edges of the network diagram lie.
import { clamp, distance, nearest, type Spot } from '../../view/geometry';
import type { Diagram, WeightId } from '../../wasm/glassnet';

export interface Unit extends Spot {
  /** 0 is the inputs. */
  stage: number;
  index: number;
  map: Uint8Array;
  bias: Weight | undefined;
}

export interface Weight {
  id: WeightId;
  value: number;
}

export interface Edge extends Weight {
  from: Spot;
  to: Spot;
}

export interface Layout {
  /** The side of a unit's square. */
  size: number;
  columnWidth: number;
  units: Unit[];
  edges: Edge[];
}

export function sameWeight(a: WeightId | undefined, b: WeightId): boolean {
  return a?.layer === b.layer && a.unit === b.unit && a.input === b.input;
}

export function layOut({ layers }: Diagram, width: number, height: number): Layout {
  const columnWidth = width / layers.length;
  const tallest = Math.max(...layers.map((layer) => layer.shown));
  const size = Math.floor(
    Math.min(0.86 * (height / tallest), 0.42 * columnWidth + 6, 0.16 * height + 10, 72),
  );
  const layout: Layout = { size, columnWidth, units: [], edges: [] };
  let before: Unit[] = [];
  for (const [stage, { first, shown, maps, weights }] of layers.entries()) {
    const pitch = Math.min(height / shown, size * 1.6 + 22);
    const [cells, fanIn] = [maps.length / shown, before.length + 1];
    const units = Array.from({ length: shown }, (_, place): Unit => {
      const [x, y] = [columnWidth * (stage + 0.5), height / 2 + pitch * (place - (shown - 1) / 2)];
      const weight = (column: number, input: number): Weight => ({
        id: { layer: stage - 1, unit: first + place, input },
        value: weights[place * fanIn + column] ?? 0,
      });
      for (const [column, source] of before.entries()) {
        // Edges arrive side by side, so that each can be told apart and picked.
        const offset = (0.6 * size * (column - (before.length - 1) / 2)) / before.length;
        const [from, to] = [
          { x: source.x + size / 2, y: source.y },
          { x: x - size / 2, y: y + offset },
        ];
        layout.edges.push({ ...weight(column + 1, source.index + 1), from, to });
      }
      const map = maps.subarray(place * cells, (place + 1) * cells);
      return { x, y, stage, index: first + place, map, bias: stage ? weight(0, 0) : undefined };
    });
    layout.units.push(...units);
    before = units;
  }
  return layout;
}

export function along({ from, to }: Edge, share: number): Spot {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The bias of the unit at a spot, or else the nearest edge. */
export function weightAt({ units, edges, size }: Layout, spot: Spot, reach = 7): Weight | undefined {
  const unit = nearest(
    units,
    ({ x, y }) => Math.max(Math.abs(x - spot.x), Math.abs(y - spot.y)),
    size / 2 + 2,
  );
  const gap = (edge: Edge): number => {
    const [dx, dy] = [edge.to.x - edge.from.x, edge.to.y - edge.from.y];
    const share = ((spot.x - edge.from.x) * dx + (spot.y - edge.from.y) * dy) / (dx * dx + dy * dy);
    return distance(spot, along(edge, clamp(share, 0, 1)));
  };
  return unit ? unit.bias : nearest(edges, gap, reach);
}
