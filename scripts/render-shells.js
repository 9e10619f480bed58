// Asks vite-plugin-ssr for each area's document, and keeps the tags that load its assets.
import { readFileSync, writeFileSync } from 'node:fs';
import { renderPage } from 'vite-plugin-ssr/server';

// Left to itself, the plugin finds its build through a file that it writes into node_modules.
const loader = new URL(
  'globalContext/loadImportBuild.js',
  import.meta.resolve('vite-plugin-ssr/server'),
);
const { setImportBuildGetters } = await import(loader.href);
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const assets = readJson('dist/assets.json');
setImportBuildGetters({
  pageFiles: () => import('../dist/server/pageFiles.mjs'),
  clientManifest: () => assets,
  pluginManifest: () => readJson('dist/client/vite-plugin-ssr.json'),
});

/** Otherwise the browser would learn of a script's imports only a round trip later. */
function preloadsOf(area) {
  const { imports } = assets[`views/entries/${area}/+client.ts`];
  return imports.map((name) => `<link rel="modulepreload" href="/${assets[name].file}">`);
}

async function renderShell(area) {
  const { httpResponse, errorWhileRendering } = await renderPage({ urlOriginal: `/${area}` });
  if (!httpResponse) throw errorWhileRendering ?? new Error(`The build has no page for ${area}`);
  const tags = /<link rel="stylesheet".*?>|<script type="module".*?<\/script>/g;
  return [...httpResponse.body.match(tags), ...preloadsOf(area)].join('');
}

const browsing = await renderShell('shop');
const [otherSheet] = assets['views/entries/shop/other-styles.ts'].css;
const shop = `${browsing}<link rel="stylesheet" href="/${otherSheet}">`;
const shells = { browsing, shop, admin: await renderShell('admin') };
writeFileSync('dist/shells.json', JSON.stringify(shells));
