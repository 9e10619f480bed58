// Asks vite-plugin-ssr for each area's document, and keeps the tags that load its assets.
import { writeFileSync } from 'node:fs';
import { renderPage } from 'vite-plugin-ssr/server';

await import('../dist/server/importBuild.mjs');

async function renderShell(area) {
  const { httpResponse, errorWhileRendering } = await renderPage({ urlOriginal: `/${area}` });
  if (!httpResponse) throw errorWhileRendering ?? new Error(`The build has no page for ${area}`);
  const tags = /<link rel="stylesheet".*?>|<script type="module".*?<\/script>/g;
  return httpResponse.body.match(tags).join('');
}

const shells = { shop: await renderShell('shop'), admin: await renderShell('admin') };
writeFileSync('dist/shells.json', JSON.stringify(shells));
