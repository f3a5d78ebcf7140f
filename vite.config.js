import temml from 'temml';
import { defineConfig } from 'vite';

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

export default defineConfig({
  base: './',
  plugins: [formulas],
  // A module worker does not start from a file on disk.
  worker: { format: 'iife' },
  server: { watch: { ignored: ['**/target/**'] } },
});
