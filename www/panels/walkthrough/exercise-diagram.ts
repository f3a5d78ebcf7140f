// The exercise's network, with the values known so far, and the present step's edges lit.

import { html, type TemplateResult } from 'lit-html';
import { isOpen, questionsOf } from '../../state/practice';
import { state } from '../../state/store';
import { currentStep, stepIndex } from '../../state/walkthrough';
import { type Surface, stroke, strokeWeight, write } from '../../view/canvas';
import { brief } from '../../view/format';
import type { Spot } from '../../view/geometry';
import { css, palette, tint } from '../../view/palette';
import { panel } from '../../view/panel';
import { stage } from '../../view/stage';
import { type Table, tableOf } from '../../view/tables';
import type { Quantity, Step, Walkthrough, WeightId } from '../../wasm/glassnet';
import { along, type Edge, sameWeight } from '../network/layout';
import { layerCount, unitCounts } from './exercise-shape';
import { plainSymbol, stated } from './notation';

/** With more edges than this between two layers, only the lit ones are labelled. */
const MOST_LABELS = 4;
/** Labels closer than this would overprint. */
const LEAST_PITCH = 26;

function draw(canvas: Surface, { weights, targets }: Walkthrough, step: Step): void {
  // On a large screen the numbers grow too, to be read from the back of a room.
  const zoom = Math.max(Math.min(canvas.width / 580, canvas.height / 280), 1);
  const [context, width, height] = [canvas.context, canvas.width / zoom, canvas.height / zoom];
  context.scale(zoom, zoom);
  const { ink, muted, surface, positive } = palette();
  const [stages, tallest] = [step.units.length, Math.max(...step.units.map((units) => units.length))];
  const roomy = height / tallest >= 72;
  const box = { width: Math.min((0.56 * width) / stages, 104), height: Math.min(height / tallest - 4, 40) };
  const size = box.width < 80 || !roomy ? 11 : 13;
  const centre = (stage: number, unit: number): Spot => ({
    x: box.width / 2 + 2 + ((width - box.width - 4) * stage) / (stages - 1),
    y: (height * (unit + 0.5)) / (step.units[stage]?.length ?? 1),
  });
  const isLit = (id: WeightId): boolean => step.edges.some((edge) => sameWeight(edge, id));
  const labels: [string, Spot, boolean][] = [];

  for (const { id, before, after } of weights) {
    const quantity = { ...before, value: step.updated ? after : before.value };
    const [to, lit] = [centre(id.layer + 1, id.unit), isLit(id)];
    if (id.input === 0) {
      if (roomy) labels.push([stated(quantity), { x: to.x, y: to.y - box.height / 2 - 10 }, lit]);
      continue;
    }
    const from = centre(id.layer, id.input - 1);
    const edge: Edge = {
      id,
      value: quantity.value,
      from: { ...from, x: from.x + box.width / 2 },
      to: { ...to, x: to.x - box.width / 2 },
    };
    context.beginPath();
    context.moveTo(edge.from.x, edge.from.y);
    context.lineTo(edge.to.x, edge.to.y);
    strokeWeight(context, edge.value, lit ? 1 : 0.4, lit ? 3.5 : 1.25);

    const gap = edge.to.x - edge.from.x;
    const few = (step.units[id.layer]?.length ?? 0) * (step.units[id.layer + 1]?.length ?? 0) <= MOST_LABELS;
    // Away from the middle, where edges cross.
    const share = Math.abs(from.y - to.y) < 1 ? 0.5 : few || step.phase === 'hiddenSignal' ? 0.72 : 0.25;
    const oneUnitsEdges = step.phase !== 'update' && step.phase !== 'secondPass';
    if (few || (lit && oneUnitsEdges && height / tallest >= LEAST_PITCH)) {
      labels.push([gap > 110 ? stated(quantity) : brief(quantity.value), along(edge, share), lit]);
    }
  }

  for (const [stage, units] of step.units.entries()) {
    for (const [unit, { sum, output, signal, lit }] of units.entries()) {
      const { x, y } = centre(stage, unit);
      context.beginPath();
      context.roundRect(x - box.width / 2, y - box.height / 2, box.width, box.height, 8);
      context.fillStyle = css(lit ? tint(positive, 0.12) : surface);
      context.fill();
      stroke(context, css(lit ? ink : muted), lit ? 2 : 1);
      const known = [sum, output, roomy ? undefined : signal].filter((value) => value !== undefined);
      const lines = known.slice(-Math.max(Math.floor(box.height / 18), 1));
      for (const [line, quantity] of lines.entries()) {
        const spot = { x, y: y + (size + 4) * (line - (lines.length - 1) / 2) };
        write(context, stated(quantity), spot, { colour: ink, size, maxWidth: box.width - 6 });
      }
      const below = [signal ?? (stage === stages - 1 ? targets[unit] : undefined)];
      for (const quantity of roomy ? below.filter((value) => value !== undefined) : []) {
        labels.push([stated(quantity), { x, y: y + box.height / 2 + 11 }, lit && quantity === signal]);
      }
    }
  }
  for (const [text, spot, lit] of labels) {
    write(context, text, spot, { halo: true, bold: lit, size: size - 1, colour: lit ? ink : muted });
  }
}

/** In practice, a step's results stay off the diagram until the reader has given them. */
function stepToShow(walkthrough: Walkthrough): Step | undefined {
  const [step, before] = [currentStep(walkthrough), walkthrough.steps[stepIndex(walkthrough) - 1]];
  if (!step || !before || !questionsOf(state.page, step).some((line) => isOpen(state.page, line)))
    return step;
  const units = before.units.map((stage, index) =>
    stage.map((values, unit) => ({ ...values, lit: step.units[index]?.[unit]?.lit ?? false })),
  );
  return { ...step, units, updated: before.updated };
}

function tablesOf({ weights, targets }: Walkthrough, { units, updated }: Step): Table[] {
  const known = units
    .flat()
    .flatMap(({ sum, output, signal }) => [sum ?? [], output ?? [], signal ?? []].flat());
  const now = weights.map(({ before, after }) => ({ ...before, value: updated ? after : before.value }));
  const row = (quantity: Quantity): string[] => [plainSymbol(quantity), brief(quantity.value)];
  return [
    tableOf('Known so far', ['symbol', 'value'], [...known, ...targets], row),
    tableOf('Weights', ['symbol', 'value'], now, row),
  ];
}

export function exerciseDiagram(): TemplateResult {
  const { walkthrough } = state.page;
  const step = walkthrough && stepToShow(walkthrough);
  const lit = walkthrough?.weights.filter(({ id }) => step?.edges.some((edge) => sameWeight(edge, id))) ?? [];
  return panel({
    name: 'exercise',
    title: 'Network',
    tools: layerCount(),
    body: html`${unitCounts()} ${stage({
      label: `Network. Lit edges: ${lit.map(({ before }) => plainSymbol(before)).join(', ') || 'none'}`,
      subject: step,
      draw: (surface, step) => walkthrough && draw(surface, walkthrough, step),
    })}`,
    tables: () => walkthrough && step && tablesOf(walkthrough, step),
  });
}
