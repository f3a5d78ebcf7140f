import { createHash } from 'node:crypto';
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
    // A line must not break between a formula and its full stop.
    const joined = source.replace(/\$\{tex`[^`]*`\}[,.:;]/g, '<span class="unbroken">$&</span>');
    const code = joined.replace(/\btex`([^`]*)`/g, typeset);
    return { code: `import { html as mathml } from 'lit-html';${code}`, map: null };
  },
};

/** `lesson.ts?heading` is that lesson's id, title and place alone, so the menu needs no lesson loaded. */
const headings = {
  name: 'headings',
  enforce: 'pre',
  transform(source, file) {
    if (!file.endsWith('.ts?heading')) return;
    const field = (name) =>
      source.match(new RegExp(`^  ${name}: .*,$`, 'm'))?.[0] ??
      this.error(`The lesson has no line for its ${name}.`);
    return { code: `export default {${['id', 'title', 'place'].map(field).join('')}};`, map: null };
  },
};

function withPolicy(page, sources) {
  const hashes = (tag) =>
    [...page.matchAll(new RegExp(`<${tag}\\b[^>]*>([^]*?)</${tag}>`, 'g'))]
      .filter(([, text]) => text)
      .map(([, text]) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`);
  const rules = [
    ["default-src 'none'"],
    ['script-src', sources.code, "'wasm-unsafe-eval'", ...hashes('script')],
    ['style-src', sources.code, ...hashes('style')],
    // Panels set colours and sizes in style attributes, which can load and run nothing here.
    ["style-src-attr 'unsafe-inline'"],
    ['worker-src', sources.workers],
    ['connect-src', sources.data],
    ['img-src data:'],
    ["base-uri 'none'"],
    ["form-action 'none'"],
  ];
  const content = rules.map((rule) => rule.filter(Boolean).join(' ')).join('; ');
  const tag = `<meta http-equiv="Content-Security-Policy" content="${content}" />`;
  return page.replace(/<meta charset[^>]*>/, `$&\n    ${tag}`);
}

/** Static hosts send no headers, so the policy stands in the page. It goes in last, to hash what is inline. */
const policy = (sources) => ({
  name: 'content-security-policy',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const page = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.html'));
      page.source = withPolicy(page.source, sources);
    },
  },
});

const site = {
  base: './',
  plugins: [formulas, headings, policy({ code: "'self'", workers: "'self'", data: "'self'" })],
  build: { modulePreload: { polyfill: false } },
  worker: { format: 'es' },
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
  plugins: [formulas, headings, viteSingleFile(), policy({ workers: 'blob:', data: 'data:' }), ownName],
  // A module worker does not start from a file on disk.
  worker: { format: 'iife' },
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  build: { emptyOutDir: false, modulePreload: false },
};

export default defineConfig(({ mode }) => (mode === 'offline' ? offline : site));
