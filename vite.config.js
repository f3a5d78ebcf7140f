import temml from 'temml';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** Turns each tex`…` into a template of MathML, so that the page carries no typesetter. */
const formulas = {
  name: 'formulas',
  enforce: 'pre',
  transform(source, file) {
    if (!file.endsWith('.ts') || !source.includes('tex`')) return;
    const typeset = (_, formula) => `mathml\`${temml.renderToString(formula, { throwOnError: true })}\``;
    const code = source.replace(/\btex`([^`]*)`/g, typeset);
    return { code: `import { html as mathml } from 'lit-html';${code}`, map: null };
  },
};

const site = {
  base: './',
  plugins: [formulas],
  // A module worker does not start from a file on disk.
  worker: { format: 'iife' },
  server: { watch: { ignored: ['**/target/**'] } },
};

/** The page is given another name, so that it stands beside the site's own. */
const ownName = {
  name: 'own-name',
  enforce: 'post',
  generateBundle(_, bundle) {
    const { source } = bundle['index.html'];
    delete bundle['index.html'];
    this.emitFile({ type: 'asset', fileName: 'glassnet.html', source });
  },
};

/** `--mode offline` adds one file that holds everything, the worker too. */
const offline = {
  ...site,
  plugins: [formulas, viteSingleFile(), ownName],
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  build: { emptyOutDir: false, modulePreload: false },
};

export default defineConfig(({ mode }) => (mode === 'offline' ? offline : site));
