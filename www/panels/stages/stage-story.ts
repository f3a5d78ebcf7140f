// What the stage on show does, and the rules so far.

import { html, nothing, type TemplateResult } from 'lit-html';
import { presentStage } from '../../state/engines/stages';
import { setting, state } from '../../state/store';
import { announceResult } from '../../view/announcer';
import { percent } from '../../view/format';
import { marker } from '../../view/markers';
import { panel, placeholder } from '../../view/panel';
import type { StageKind } from '../../wasm/glassnet';

function story(kind: StageKind): [title: string, text: string] {
  const wells =
    setting('growing') === 'a'
      ? 'Once every weight is close to a well, the outer well a moves out.'
      : 'T rises too, until every weight is close to a well.';
  const stories: Record<StageKind, [string, string]> = {
    start: ['A new unit', 'It starts with small weights on L-units that one flower of its class meets.'],
    train: [
      'Train',
      'With a tiny λ₁ and soft slopes, weights and biases move until the error stops falling.',
    ],
    raiseDecay: [
      'Raise λ₁',
      'λ₁ grows tenfold and T by 1, and training goes on. Weights that matter little fade.',
    ],
    stepBack: [
      'Step back',
      'The error jumped more than fivefold, so λ₁ was too strong. Training goes on from the stage before.',
    ],
    prune: [
      'Prune',
      'The weights are scaled so that those needed lie beyond the ridge at 0.58. The smallest go.',
    ],
    raiseWells: ['Raise λ₂', `λ₂ takes over from λ₁, and grows tenfold. ${wells}`],
    snap: ['Make it logical', 'The weights become 0 or 1, and T becomes 1000. The region is a box.'],
    read: [
      'Read and freeze',
      'Each weight of 1 is a condition. Its cut moves to the best place, and it stays only if it pays.',
    ],
    finish: ['The rules', 'No further unit covers enough flowers. The last class takes the rest.'],
  };
  return stories[kind];
}

export function stageStory(): TemplateResult {
  const { stages } = state.page;
  const [stage, picture] = [presentStage(stages), stages?.picture];
  if (!stage || !picture) {
    const text = stages ? 'No rule covers that many flowers. Ask for fewer rows a rule.' : '';
    return panel({ name: 'story', title: 'The rules', body: placeholder(text) });
  }
  const [title, text] = story(stage.kind);
  announceResult(`Stage ${stages?.step}. ${title}. ${text}`);
  const aim = html`<p>Now learning ${marker(stage.class)} ${picture.plot.scatter.legend[stage.class]}</p>`;
  return panel({
    name: 'story',
    title,
    tools: stage.kind === 'finish' ? html`<p>${percent(picture.accuracy)} of the flowers right</p>` : aim,
    body: html`<div class="scrolls" tabindex="0">
      <p>${text}</p>
      ${picture.sentences.length ? html`<ol aria-label="Rules">${picture.sentences.map((sentence) => html`<li>${sentence}</li>`)}</ol>` : nothing}
    </div>`,
  });
}
