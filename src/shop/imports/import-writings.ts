import { createHash } from 'node:crypto';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { indexBy } from '../../common/lists';
import type { Findings } from '../../formats/faults';
import {
  type Writing,
  type WritingFile,
  linksIn,
  openWritings,
  picturesIn,
  withLinks,
} from '../../formats/writings';
import { queueJob } from '../../platform/jobs';
import { recordSave } from '../journal';
import { findNewAddress, parseAddress, readRedirect, storeRedirects } from '../redirects';
import { type Shop, transact } from '../shop';
import { Spool } from './spool';
import type { ImportCounts, ImportKind, ImportOptions } from './types';
import { HOMES, bodyOf, findSource, picturesOf } from './writing-homes';
import { missingPictures } from './writing-pictures';

const WRITINGS_IN_A_BATCH = 5;
const UPLOADED_FILE = /\/wp-content\/uploads\/|\.files\.wordpress\.com\//;

interface Checked {
  writings: Spool<Writing>;
  total: number;
  /** The old site's domains. */
  hosts: Set<string>;
}

function digestOf(writing: Writing): string {
  return createHash('sha256').update(JSON.stringify(writing)).digest('base64url');
}

function hostOf(address: string): string {
  return URL.parse(address)?.hostname.replace(/^www\./, '') ?? '';
}

async function checkWritings(
  file: WritingFile,
  findings: Findings,
  { images = true }: ImportOptions,
): Promise<Checked> {
  const writings = new Spool<Writing>(WRITINGS_IN_A_BATCH);
  const hosts = new Set<string>();
  const keys = new Set<string>();
  const counts = { articles: 0, pages: 0, hidden: 0 };
  for await (const writing of file.writings(findings)) {
    // An export that was put together by hand can give two posts one number.
    if (keys.has(writing.key)) writing.key += ` ${keys.size}`;
    keys.add(writing.key);
    writings.add(writing);
    for (const address of writing.addresses) hosts.add(hostOf(address));
    counts[writing.kind === 'page' ? 'pages' : 'articles'] += 1;
    if (!writing.isPublic) counts.hidden += 1;
    if (images && (writing.cover || picturesIn(writing.html).length > 0))
      findings.warn('picturesLater');
    if (linksIn(writing.html).some((link) => UPLOADED_FILE.test(link)))
      findings.warn('writingFiles');
    await letOthersRun();
  }
  if (keys.size > 0) findings.warn('writings', counts);
  return { writings, hosts, total: keys.size };
}

/** What is not public gets no redirect, which would give its title away. */
async function redirectTo(shop: Shop, writing: Writing, id: number): Promise<void> {
  if (!writing.isPublic || (writing.date ?? 0) > shop.clock.now()) return;
  const path = await HOMES[writing.kind].pathOf(shop, id);
  const read = await Promise.all(writing.addresses.map((old) => readRedirect(shop, old, path)));
  const redirects = read.filter((redirect) => 'key' in redirect);
  await storeRedirects(shop, [...indexBy(redirects, ({ key }) => key).values()], 'keep');
}

/** One that the file has not changed keeps what staff have made of it since. */
async function placeWriting(
  shop: Shop,
  writing: Writing,
  isDryRun = false,
): Promise<keyof ImportCounts> {
  const { kind, key } = writing;
  const source = await findSource(shop, kind, key);
  if (source?.digest === digestOf(writing)) return 'unchanged';
  const outcome = source ? 'updated' : 'created';
  if (isDryRun) return outcome;
  const home = HOMES[kind];
  await transact(shop, async (shop) => {
    const id = await recordSave(shop, home.shape, source?.id, async (shop) => {
      const id = await home.save(shop, writing, source?.id);
      if (!source) await shop.db(home.sources).insert({ [home.link]: id, key });
      return id;
    });
    await redirectTo(shop, writing, id);
  });
  return outcome;
}

/** A link to something that has not moved here stays as it was. */
async function relink(shop: Shop, html: string, hosts: Set<string>): Promise<string> {
  const moved = new Map<string, string>();
  for (const link of linksIn(html)) {
    const isOwn = /^\/(?!\/)/.test(link) || (hostOf(link) !== '' && hosts.has(hostOf(link)));
    const target = isOwn && (await findNewAddress(shop, parseAddress(link)));
    if (target) moved.set(link, target + (/#.+/.exec(link)?.[0] ?? ''));
  }
  return withLinks(html, moved);
}

async function fillWriting(
  shop: Shop,
  writing: Writing,
  hosts: Set<string>,
  { images = true }: ImportOptions,
): Promise<void> {
  const { kind, key } = writing;
  const home = HOMES[kind];
  const source = await findSource(shop, kind, key);
  if (!source) return;
  const digest = digestOf(writing);
  const cover = kind === 'article' ? writing.cover : '';
  if (source.digest !== digest) {
    const html = await relink(shop, writing.html, hosts);
    const pictures = picturesOf(source);
    await recordSave(shop, home.shape, source.id, async (shop) => {
      await home.saveBody(shop, source.id, bodyOf(html, pictures), pictures[cover]);
      await shop.db(home.sources).where({ key }).update({ digest, html, cover });
      return source.id;
    });
  }
  if (images && missingPictures({ ...source, html: writing.html, cover }).length > 0) {
    const job = { kind, key, attempt: 1, changeId: shop.changeId };
    await queueJob(shop, 'imports.writingPictures', job);
  }
}

/** The texts are written last, when everything that they may link to has its address. */
export const writingImport: ImportKind = (shop, source, options) => {
  const file = openWritings(source);
  if (!file) return undefined;
  return {
    kind: 'writings',
    format: file.format,
    async check(findings) {
      const { writings, hosts, total } = await checkWritings(file, findings, options);
      return {
        total,
        async *apply() {
          for (const batch of writings.batches()) {
            for (const writing of batch)
              yield { [await placeWriting(shop, writing, options.dryRun)]: 1 };
          }
          for (const batch of options.dryRun ? [] : writings.batches()) {
            for (const writing of batch) {
              await fillWriting(shop, writing, hosts, options);
              yield {};
            }
          }
        },
      };
    },
  };
};
