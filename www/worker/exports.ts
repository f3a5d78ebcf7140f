// The worker's calls that make files. The exporters are in the module for files.
import type { Chart, Look } from '../wasm/glassnet';
import type { Exporter, NetworkFormat, RuleFormat } from '../wasm/glassnet_files';
import { loadFiles, ownData } from './files';
import { rulesOf } from './rules';
import { runOf } from './sessions';

export interface Key {
  label: string;
  colour: Look['ink'];
  dashed: boolean;
  beaded: boolean;
  /** A class's marker. Without one, the key is a line. */
  shape?: string;
}

export interface Figure {
  title: string;
  legend: Key[];
  chart?: Chart;
  look: Look;
  background: Look['ink'];
}

export interface Order {
  page: string;
  /** Whether the page is on the user's own file. */
  isOwn: boolean;
  /** A second file to answer, in place of the page's own rows. */
  rows?: { file: Blob; encoding?: string };
}

export interface Made {
  file: Blob;
  /** Which sheet of the second file was read. */
  sheet?: string;
}

async function make({ isOwn, rows }: Order, write: (exporter: Exporter) => Uint8Array): Promise<Made> {
  const { Exporter } = await loadFiles();
  const bytes = rows && new Uint8Array(await rows.file.arrayBuffer());
  const exporter = (isOwn && ownData?.exporter()) || new Exporter();
  try {
    const sheet = bytes && exporter.useRowsOf(bytes, rows.encoding);
    return { file: new Blob([write(exporter) as Uint8Array<ArrayBuffer>]), sheet };
  } finally {
    exporter.free();
  }
}

export const exportCalls = {
  exportRules(order: Order, format: RuleFormat): Promise<Made> {
    const session = rulesOf(order.page);
    const [set, table] = [session.shownRules(), session.packedTable()];
    return make(order, (exporter) => exporter.rules(set, table, format));
  },

  exportNetwork(order: Order, format: NetworkFormat): Promise<Made> {
    const run = runOf(order.page).packed();
    return make(order, (exporter) => exporter.network(run, format));
  },

  async exportFigure(figure: Figure): Promise<Blob> {
    const { figureAsSvg } = await loadFiles();
    return new Blob([figureAsSvg(figure)], { type: 'image/svg+xml' });
  },

  async loadRules(page: string, file: Blob): Promise<void> {
    const { readRules } = await loadFiles();
    const bytes = new Uint8Array(await file.arrayBuffer());
    rulesOf(page).adopt(readRules(bytes, rulesOf(page).packedTable()));
  },
};
