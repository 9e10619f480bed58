import { readFile, readdir } from 'node:fs/promises';
import path from 'node:path';
import type { RequestHandler } from 'express';
import { packageFile } from '../../platform/package-root';
import { encodingOf } from './send';

const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' };

/**
 * Serves the build's files, compressed beforehand. Their names hold a hash, so browsers keep them
 * for ever. A file that an upgrade has taken away under a running server is a 404.
 */
export async function builtAssets(): Promise<RequestHandler> {
  const folder = packageFile('dist/client/assets');
  const names = await readdir(folder, { recursive: true });
  const known = new Set(names.map((name) => `/${name.replaceAll(path.sep, '/')}`));
  return async (request, response) => {
    const accepted = encodingOf(request);
    const encoding = known.has(request.path + SUFFIXES[accepted]) ? accepted : 'identity';
    const name = request.path + SUFFIXES[encoding];
    const content = known.has(name) && (await readFile(folder + name).catch(() => undefined));
    if (!content) return void response.sendStatus(404);
    if (encoding !== 'identity') response.setHeader('Content-Encoding', encoding);
    response
      .type(path.extname(request.path))
      .set({ 'Cache-Control': 'public, max-age=31536000, immutable', Vary: 'Accept-Encoding' })
      .set('X-Content-Type-Options', 'nosniff')
      .send(content);
  };
}
