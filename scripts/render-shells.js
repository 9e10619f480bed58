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
setImportBuildGetters({
  pageFiles: () => import('../dist/server/pageFiles.mjs'),
  clientManifest: () => readJson('dist/assets.json'),
  pluginManifest: () => readJson('dist/client/vite-plugin-ssr.json'),
});

async function renderShell(area) {
  const { httpResponse, errorWhileRendering } = await renderPage({ urlOriginal: `/${area}` });
  if (!httpResponse) throw errorWhileRendering ?? new Error(`The build has no page for ${area}`);
  const tags = /<link rel="stylesheet".*?>|<script type="module".*?<\/script>/g;
  return httpResponse.body.match(tags).join('');
}

const shells = { shop: await renderShell('shop'), admin: await renderShell('admin') };
writeFileSync('dist/shells.json', JSON.stringify(shells));
