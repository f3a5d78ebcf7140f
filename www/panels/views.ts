// One place on the board for any of several panels.
import { html, type TemplateResult } from 'lit-html';
import type { Panel } from '../lessons/lesson';
import { changeOptions } from '../state/changes';
import { state } from '../state/store';
import { selectField } from '../view/fields';

/** Each view has a name for links, a label and its panel. The first is the default. */
export function oneOf(views: [string, string, Panel][]): Panel {
  return (): TemplateResult => {
    const [shown = '', , panel] = views.find(([id]) => id === state.page.options.view) ?? views[0] ?? [];
    const choices = views.map(([value, label]) => ({ value, label }));
    return html`<div class="slot">
      ${selectField('View', choices, shown, (view) => changeOptions({ view }))} ${panel?.()}
    </div>`;
  };
}
