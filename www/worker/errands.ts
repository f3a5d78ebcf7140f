// The worker's calls for lending work out, and for doing that of another worker.
import { transfer } from 'comlink';
import {
  type Asker,
  type Delivery,
  type Errand,
  Helper,
  type RulesSession,
  type Session,
} from '../wasm/glassnet';
import { rulesOf } from './rules';
import { runOf } from './sessions';

/** The session whose work it is. */
export interface Owner {
  page: string;
  kind: 'run' | 'rules';
}

const sessionOf = ({ page, kind }: Owner): Session | RulesSession => (kind === 'run' ? runOf : rulesOf)(page);

let helper: Helper | undefined;

export const errandCalls = {
  lend(owner: Owner, asker: Asker): Errand | undefined {
    const errand = sessionOf(owner).lend(asker);
    return errand?.table ? transfer(errand, [errand.table.buffer]) : errand;
  },

  deliver(owner: Owner, job: number, delivery: Delivery): void {
    sessionOf(owner).deliver(job, delivery);
  },

  runErrand({ table, work }: Errand): Delivery | undefined {
    if (table) {
      helper?.free();
      helper = new Helper(table);
    }
    return helper?.run(work);
  },
};
