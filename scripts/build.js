// Builds the browser's assets, the plugin's pages and the command into dist.
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { buildDemoPictures } from './demo-pictures.js';
import { buildFingerprint, BUILD_STAMP } from './fingerprints.js';

process.env.NODE_ENV = 'production';
const { build } = await import('vite');

async function precompress(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) =>
    /\.(m?js|css|svg)$/.test(file),
  );
  const compress = async (file) => {
    const content = readFileSync(file);
    writeFileSync(`${file}.br`, await promisify(brotliCompress)(content));
    writeFileSync(`${file}.gz`, await promisify(gzip)(content));
  };
  await Promise.all(files.map((file) => compress(path.join(folder, file))));
}

/** These packages name their licence and ship no text of it. Their authors' other packages do. */
const LICENCE_TEXTS = {
  'vite-plugin-ssr': '@brillout/import/license.md',
  '@brillout/vite-plugin-import-build': '@brillout/import/license.md',
  '@brillout/picocolors': 'picocolors/LICENSE',
};

function completeLicences(file) {
  const notices = readFileSync(file, 'utf8').replace(/^## (\S+) - .*$/gm, (heading, name) => {
    const source = LICENCE_TEXTS[name];
    if (!source) return heading;
    return `${heading}\n\nAs in ${source}:\n\n${readFileSync(`node_modules/${source}`, 'utf8')}`;
  });
  writeFileSync(file, notices);
}

const fingerprint = buildFingerprint();
const logLevel = 'error';
for (const folder of ['client', 'server', 'cli'])
  rmSync(`dist/${folder}`, { recursive: true, force: true });
await build({ logLevel });
await build({ logLevel, build: { ssr: true } });
await build({ logLevel, mode: 'command' });
completeLicences('dist/cli/LICENSES.md');
await precompress('dist/client/assets');
await buildDemoPictures();
writeFileSync(BUILD_STAMP, fingerprint);
console.error('Built.');
