// Runs that differ from the page's in a few settings, and train abreast of it.

import { html, type TemplateResult } from 'lit-html';
import type { Panel } from '../lessons/lesson';
import { pairsOf } from '../state/links/link';
import { want } from '../state/page/wants';
import { state } from '../state/store';
import { steady } from '../view/format';
import { hollowLegend } from '../view/markers';
import { classColour, palette } from '../view/palette';
import { panel } from '../view/panel';
import { picture } from '../view/stage';
import { errorChart, type Line } from './error-chart';
import { drawPlot } from './plot';
import { plotTables } from './plot-tables';
import { regions } from './regions';

/** The name of the page's own run, and each rival's name with the link keys in which it differs. */
export interface Field {
  own?: string;
  rivals: [string, string][];
  byPatterns?: boolean;
}

function enter({ rivals, byPatterns = false }: Field): void {
  want({ rivals: rivals.map(([, differences]) => pairsOf(differences)), byPatterns });
}

/** The training error of each run. */
export function race(field: Field): Panel {
  return (): TemplateResult => {
    const { snapshot } = state.page;
    enter(field);
    const lines: Line[] = (snapshot?.rivals ?? []).map(({ curve, scores, failed }, index) => ({
      name: `${field.rivals[index]?.[0]}${failed ? ' (diverged)' : ''}`,
      colour: classColour(index),
      beaded: index === 0,
      dashed: index === 1,
      points: curve,
      now: scores[0]?.error,
      width: 2,
    }));
    const points = snapshot?.curves[0];
    if (field.own && points) {
      lines.unshift({
        name: field.own,
        colour: palette().ink,
        points,
        now: snapshot.scores[0]?.error,
        width: 2,
      });
    }
    return errorChart({
      name: 'race',
      title: 'Race',
      across: field.byPatterns ? 'patterns seen' : 'epoch',
      lines,
      flags: [],
    });
  };
}

/** What the page's own run makes of the points, under its name in the field. */
export function ownPlot(field: Field): Panel {
  return (): TemplateResult => regions(field.own);
}

/** What the first rival makes of the same points. */
export function rivalPlot(field: Field): Panel {
  return (): TemplateResult => {
    const rival = state.page.snapshot?.rivals[0];
    const title = field.rivals[0]?.[0] ?? '';
    enter(field);
    want({ regions: true });
    const errors = ['training', 'validation'].flatMap((name, role) => {
      const error = rival?.scores[role]?.error;
      return error === undefined ? [] : `${name} ${steady(error)}`;
    });
    return panel({
      name: 'plot',
      id: 'rival',
      title,
      body: picture(title, rival?.plot, drawPlot),
      tables: () => rival && plotTables(rival.plot),
      foot: html`<div class="offers"><p>Error: ${errors.join(', ')}</p>${rival && hollowLegend(rival.plot.scatter)}</div>`,
    });
  };
}
