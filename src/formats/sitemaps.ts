/** Another site's sitemap: XML or a plain list, either of them gzipped. */
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { buffer } from 'node:stream/consumers';
import { unreadableFile } from './faults';
import { type Source, openBuffer } from './source';
import { childText, childrenNamed, readXmlRecords, xmlOutline } from './xml';

/** Twice what the protocol allows. */
const MOST_UNPACKED_MEGABYTES = 100;
const ADDRESS = /^(https?:\/\/|\/)/i;

export interface Sitemap {
  /** Its addresses are those of other sitemaps. */
  isIndex: boolean;
  addresses(): AsyncIterable<string>;
}

export async function unpacked(source: Source): Promise<Source> {
  if (!source.signature.startsWith('\x1f\x8b')) return source;
  const limit = { maxOutputLength: MOST_UNPACKED_MEGABYTES * 1_000_000 };
  const content = await promisify(gunzip)(await buffer(source.bytes()), limit).catch(() => {
    throw unreadableFile('gzip', { most: MOST_UNPACKED_MEGABYTES });
  });
  return openBuffer(content);
}

/** With the pages that an entry names as its other languages. */
async function* readEntries(source: Source, name: string): AsyncGenerator<string> {
  for await (const entry of readXmlRecords(source, name)) {
    const others = childrenNamed(entry, 'link').map(({ attributes }) => attributes.href);
    for (const address of [childText(entry, 'loc'), ...others]) if (address) yield address;
  }
}

async function* readLines(source: Source): AsyncGenerator<string> {
  let rest = '';
  for await (const part of source.text()) {
    const lines = (rest + part).split(/[\r\n]+/);
    rest = lines.pop() ?? '';
    yield* lines.map((line) => line.trim()).filter((line) => ADDRESS.test(line));
  }
  if (ADDRESS.test(rest.trim())) yield rest.trim();
}

export function openSitemap(source: Source): Sitemap | undefined {
  const [root] = xmlOutline(source);
  if (root === 'urlset') return { isIndex: false, addresses: () => readEntries(source, 'url') };
  if (root === 'sitemapindex')
    return { isIndex: true, addresses: () => readEntries(source, 'sitemap') };
  const isList = source.shape === 'table' && /^\s*(https?:\/\/|\/)[^\s;]*\s*$/im.test(source.head);
  return isList ? { isIndex: false, addresses: () => readLines(source) } : undefined;
}
