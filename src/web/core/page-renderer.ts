/** All that the server knows of vite-plugin-ssr. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer as createHttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import type { RequestHandler } from 'express';
import type { Manifest } from 'vite';
import { packageFile } from '../../platform/package-root';

/** A page of `views/entries`. `browsing` is `shop` without its second sheet. */
export type Area = 'browsing' | 'shop' | 'admin';

export interface LinkedSheet {
  href: string;
  css: string;
}

export interface PageRenderer {
  /** Completes a view's document with the tags that load its styles and scripts. */
  render(area: Area, html: string): Promise<string>;
  /** The storefront's two, once they are built. */
  sheets?: LinkedSheet[];
  /** Serves the sources in development. */
  middleware?: RequestHandler;
}

const [HEAD_START, HEAD_END] = ['<head>', '</head>'];
/** A sheet that the document names itself, such as a look's, overrides the area's. */
const OWN_SHEET_OR_HEAD_END = /<link rel="stylesheet"|<\/head>/;
/** Where the plugin writes its tags. Before the theme's script, a sheet would hold up the page. */
const SHEETS_HERE = '__VITE_PLUGIN_SSR__ASSETS_FIRST__';
const SCRIPT_HERE = '__VITE_PLUGIN__SSR_ASSETS_LAST__';

/** The plugin warns on import that it has a new name, which is nothing an operator can act on. */
async function importPlugin(): Promise<typeof import('vite-plugin-ssr/server')> {
  const { warn } = console;
  console.warn = (...parts) => {
    if (!String(parts[0]).includes('renamed to Vike')) warn(...parts);
  };
  return import('vite-plugin-ssr/server').finally(() => (console.warn = warn));
}

/** What the plugin leaves out, for a page that uses these `data-script`s. */
type OwnTags = (scripts: string[], area: Area) => string;

async function renderWith(ownTags: OwnTags): Promise<PageRenderer['render']> {
  const { renderPage, dangerouslySkipEscape } = await importPlugin();
  return async (area, html) => {
    const scripts = [...html.matchAll(/data-script="([\w/-]+)"/g)].map(([, name = '']) => name);
    const tags = SHEETS_HERE + ownTags(scripts, area);
    // The plugin's page context outlives the request, until a full collection, and its document
    // with it. So it gets only the part of the head that it writes in.
    const documentHtml = dangerouslySkipEscape(HEAD_START + tags + HEAD_END);
    const page = await renderPage({ urlOriginal: `/${area}`, documentHtml });
    if (!page.httpResponse) throw page.errorWhileRendering ?? new Error(`No page for ${area}`);
    const written = page.httpResponse.body.slice(HEAD_START.length, -HEAD_END.length);
    const place = html.search(OWN_SHEET_OR_HEAD_END);
    return html.slice(0, place) + written + html.slice(place);
  };
}

/** `islands/core/scripts.ts` imports a script from the link that bears its name. */
function preloadTag(file: string, name?: string): string {
  return `<link rel="modulepreload" href="/${file}"${name ? ` data-for="${name}"` : ''}>`;
}

/** The plugin preloads no script for a page that it does not hydrate, which costs a round trip. */
function builtTags(manifest: Manifest): OwnTags {
  const importsOf = (key: string): string[] =>
    (manifest[key]?.imports ?? []).flatMap((each) => [each, ...importsOf(each)]);
  const tagsOf = (keys: string[], name?: string): string =>
    [...new Set(keys)].map((key) => preloadTag(manifest[key]?.file ?? key, name)).join('');

  const onEveryPage = importsOf('views/entries/+client.ts');
  function scriptTags(name: string): string {
    const key = `islands/${name}.script.ts`;
    if (!manifest[key]) return '';
    const shared = importsOf(key).filter((each) => !onEveryPage.includes(each));
    return tagsOf([key], name) + tagsOf(shared.filter((each) => !manifest[each]?.isEntry));
  }

  // With scripts, the page's own fetches this sheet only if the browser needs it.
  const [sheet] = manifest['islands/core/older-browsers.ts']?.css ?? [];
  const common = `${SCRIPT_HERE}<noscript><link rel="stylesheet" href="/${sheet}"></noscript>${tagsOf(onEveryPage)}`;
  return (scripts) => common + scripts.map(scriptTags).join('');
}

async function readBuilt<Content>(file: string): Promise<Content> {
  return JSON.parse(await readFile(packageFile('dist', file), 'utf8')) as Content;
}

function readSheets(manifest: Manifest): Promise<LinkedSheet[]> {
  const [, entry] = Object.entries(manifest).find(([key]) => key.endsWith('/entries/shop')) ?? [];
  const read = async (file: string): Promise<LinkedSheet> => ({
    href: `/${file}`,
    css: await readFile(packageFile('dist/client', file), 'utf8'),
  });
  return Promise.all((entry?.css ?? []).map(read));
}

async function fromBuild(): Promise<PageRenderer> {
  // Left to itself, the plugin looks for its build in the folder from which the shop was started.
  const { setImportBuildGetters } =
    await import('../../../node_modules/vite-plugin-ssr/dist/esm/node/runtime/globalContext/loadImportBuild.js');
  const manifest = await readBuilt<Manifest>('assets.json');
  const pageFiles = pathToFileURL(packageFile('dist/server/pageFiles.mjs')).href;
  setImportBuildGetters({
    pageFiles: () => import(/* @vite-ignore */ pageFiles),
    clientManifest: () => Promise.resolve(manifest),
    pluginManifest: () => readBuilt('client/vite-plugin-ssr.json'),
  });
  return { render: await renderWith(builtTags(manifest)), sheets: await readSheets(manifest) };
}

async function fromSources(): Promise<PageRenderer> {
  const { createServer } = await import('vite');
  // Neither the socket of hot updates nor the watcher may keep a stopped shop alive.
  const server = createHttpServer().listen(0, 'localhost').unref();
  await once(
    server.on('connection', (socket) => socket.unref()),
    'listening',
  );
  const ws = { server, host: 'localhost', clientPort: (server.address() as AddressInfo).port };
  const vite = await createServer({
    server: { middlewareMode: true, ws, watch: { persistent: false } },
  });
  const render = await renderWith((scripts, area) => {
    const styles = `<script type="module" src="/views/entries/${area}/+styles.ts"></script>`;
    return styles + scripts.map((name) => preloadTag(`islands/${name}.script.ts`, name)).join('');
  });
  // Vite would serve any file of the project, the data folder included.
  const isSource = /^\/(@|(islands|views|src|node_modules)\/)/;
  return {
    render,
    middleware: (request, response, next) =>
      isSource.test(request.path) ? vite.middlewares(request, response, next) : next(),
  };
}

/** The built command is fixed to production, and holds no trace of Vite. */
export function createPageRenderer(): Promise<PageRenderer> {
  return process.env.NODE_ENV === 'development' ? fromSources() : fromBuild();
}
