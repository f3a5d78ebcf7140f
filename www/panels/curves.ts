// The run's error against the epoch, on each set of rows.
import type { TemplateResult } from 'lit-html';
import { setting, state } from '../state/store';
import { classColour, palette, type Rgb, tint } from '../view/palette';
import type { Flag, Snapshot } from '../wasm/glassnet';
import { errorChart, type Line } from './error-chart';

function linesOf({ curves, scores, ghost, isRewound }: Snapshot): Line[] {
  const looks: [string, Rgb][] = [
    ['training', palette().ink],
    ['validation', classColour(3)],
    ['test', classColour(2)],
  ];
  const lines = looks.flatMap(([name, colour], role) => {
    const [points, now] = [curves[role], scores[role]?.error];
    return points && now !== undefined
      ? { name, colour, points, now, width: role ? 1.5 : 2, beaded: role === 1, dashed: role === 2 }
      : [];
  });
  const faint = tint(palette().muted, 0.35).map(Math.round) as Rgb;
  return ghost
    ? [
        ...lines,
        { name: isRewound ? 'later' : 'last run', colour: faint, points: ghost, now: ghost.at(-1), width: 4 },
      ]
    : lines;
}

function chartOf(marksBest: boolean): TemplateResult {
  const { snapshot } = state.page;
  const flags: Flag[] = (snapshot?.marks ?? []).map(({ epoch, subject, value }) => ({
    x: epoch,
    label: `${subject} ${value}`.trim(),
  }));
  if (marksBest && snapshot?.bestEpoch) flags.push({ x: snapshot.bestEpoch, label: 'best' });
  flags.sort((a, b) => a.x - b.x);
  return errorChart({
    name: 'error',
    title: 'Error',
    across: 'epoch',
    rewinds: true,
    lines: snapshot ? linesOf(snapshot) : [],
    flags,
  });
}

export function curves(): TemplateResult {
  return chartOf(setting('patience') !== '0');
}

/** Marks the epoch with the lowest validation error, even without early stopping. */
export function curvesWithBest(): TemplateResult {
  return chartOf(true);
}
