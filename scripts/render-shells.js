// Asks vite-plugin-ssr for its document, and keeps the tags that load each area's assets.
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

async function renderScriptTag() {
  const { httpResponse, errorWhileRendering } = await renderPage({ urlOriginal: '/shop' });
  if (!httpResponse) throw errorWhileRendering ?? new Error('The build has no page');
  const [script] = httpResponse.body.match(/<script type="module".*?<\/script>/);
  return script;
}

function sheetOf(name) {
  return `<link rel="stylesheet" href="/${assets[`${name}.ts`].css[0]}">`;
}

/** The chunk and all that it imports, by their keys in the manifest. */
function withImports(key) {
  return [...new Set([key, ...(assets[key].imports ?? []).flatMap(withImports)])];
}

const onEveryPage = withImports('views/entries/shop/+client.ts');

function preloadTags(keys) {
  return keys.map((key) => `<link rel="modulepreload" href="/${assets[key].file}">`).join('');
}

/** `islands/core/scripts.ts` imports the script from the link that bears its name. */
function preloadOf([key, { file }]) {
  const [, name] = /^islands\/(.+)\.script\.ts$/.exec(key) ?? [];
  if (!name) return [];
  const own = `<link rel="modulepreload" href="/${file}" data-for="${name}">`;
  const shared = withImports(key).filter((each) => each !== key && !onEveryPage.includes(each));
  return [[name, own + preloadTags(shared)]];
}

/** With scripts, the page's own fetches this sheet only if the browser needs it. */
const withoutScripts = `<noscript>${sheetOf('islands/core/older-browsers')}</noscript>`;

const script = withoutScripts + (await renderScriptTag()) + preloadTags(onEveryPage.slice(1));
const sheet = sheetOf('views/entries/styles');
const shells = {
  browsing: sheet + script,
  shop: sheet + sheetOf('views/entries/other-styles') + script,
  admin: sheetOf('views/entries/office-styles') + script,
  preloads: Object.fromEntries(Object.entries(assets).flatMap(preloadOf)),
};
writeFileSync('dist/shells.json', JSON.stringify(shells));
