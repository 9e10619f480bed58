import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import tar from 'tar-stream';
import { withPlatform } from '../../src/cli/platform';
import { readEntries } from '../../src/formats/backup/entries';
import { checksumLine } from '../../src/formats/backup/layout';
import { readEnvironment } from '../../src/platform/environment';
import { emptyPlace } from '../support/database';

/** Gives empty places for shops, and removes them after the file's tests. */
export function usePlaces() {
  const places = [];
  afterAll(() => Promise.all(places.map((place) => place.remove())));
  return async (more = {}) => {
    const place = await emptyPlace();
    places.push(place);
    const variables = { ...place.variables, ...more };
    const env = readEnvironment(variables);
    return { folder: place.folder, variables, env, open: (work) => withPlatform(work, env) };
  };
}

export async function hashOf(file) {
  return createHash('sha256')
    .update(await readFile(file))
    .digest('hex');
}

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

/** An archive with other entries. Its checksums are those of the new entries, unless `isStale`. */
export async function repack(file, change, { isStale = false } = {}) {
  const original = await collect(readEntries(file));
  const checksums = original.pop();
  const entries = change(original);
  if (!isStale) checksums.content = Buffer.from(entries.map(checksumLine).join(''));
  const pack = tar.pack();
  for (const { content, ...header } of [...entries, checksums]) pack.entry(header, content);
  pack.finalize();
  return gzipSync(await buffer(pack), { level: 1 });
}

export function withManifest(change) {
  return ([manifest, ...rest]) => [
    { ...manifest, content: JSON.stringify(change(JSON.parse(manifest.content))) },
    ...rest,
  ];
}
