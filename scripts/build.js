// Builds the browser's assets, the page shells and the command into dist.
import { execFileSync } from 'node:child_process';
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

const fingerprint = buildFingerprint();
const logLevel = 'error';
for (const folder of ['client', 'server', 'cli'])
  rmSync(`dist/${folder}`, { recursive: true, force: true });
await build({ logLevel });
await build({ logLevel, build: { ssr: true } });
await build({ logLevel, mode: 'command' });
// In a process of its own, since the plugin refuses to serve in the one that builds.
execFileSync(process.execPath, ['scripts/render-shells.js'], { stdio: 'pipe' });
await precompress('dist/client/assets');
await buildDemoPictures();
writeFileSync(BUILD_STAMP, fingerprint);
console.error('Built.');
