/** WordPress's export, WXR. */
import type { Instant } from '../../common/dates';
import { shorten } from '../../common/text';
import { FileRecord, type Findings, unreadableFile } from '../faults';
import { type Source, cleanText } from '../source';
import { parseDay } from '../tables';
import { parseMoment } from '../tables/moments';
import { type XmlElement, childText, childrenNamed, readXmlRecords } from '../xml';
import { type ShortcodeContext, withoutShortcodes } from './shortcodes';
import { cleanWriting, plainWords } from './text';
import { LONGEST_TITLE, type Writing, type WritingKind } from './types';

const KINDS = new Map<string, WritingKind>([
  ['post', 'article'],
  ['page', 'page'],
]);
const NO_CATEGORY = /^(uncategorized|nezaradene|nezarazene)$/;
const MOST_NAMED = 15;

/** The pictures of the media library, by their ids. */
type Library = Map<string, { address: string; postId: string }>;

const textOf = (item: XmlElement, name: string): string => childText(item, name) ?? '';

async function readLibrary(source: Source): Promise<Library> {
  const library: Library = new Map();
  for await (const item of readXmlRecords(source, 'item')) {
    const address = textOf(item, 'attachment_url');
    if (!/\.(jpe?g|png|gif|webp|avif)(\?|$)/i.test(address)) continue;
    library.set(textOf(item, 'post_id'), { address, postId: textOf(item, 'post_parent') });
  }
  return library;
}

function recordOf(item: XmlElement): FileRecord<string> {
  const text = (name: string): string | undefined => {
    const child = item.children.find((each) => each.qualifiedName === name);
    // A draft's date is all zeros.
    return child && cleanText(child.text).replace(/^0000-00-00 00:00:00$/, '');
  };
  return new FileRecord(item.line, text, String);
}

function dateOf(record: FileRecord<string>): Instant | undefined {
  return (
    record.read('wp:post_date_gmt', (text) => parseMoment(`${text}Z`, parseDay)) ??
    record.read('wp:post_date', (text) => parseMoment(text, parseDay)) ??
    undefined
  );
}

function coverOf(item: XmlElement, library: Library): string {
  const metas = childrenNamed(item, 'postmeta');
  const meta = metas.find((each) => textOf(each, 'meta_key') === '_thumbnail_id');
  return (meta && library.get(textOf(meta, 'meta_value'))?.address) ?? '';
}

function categoryOf(item: XmlElement): string {
  const category = childrenNamed(item, 'category').find(
    ({ attributes }) =>
      attributes.domain === 'category' && !NO_CATEGORY.test(attributes.nicename ?? ''),
  );
  return shorten(plainWords(category?.text ?? ''), LONGEST_TITLE);
}

/** Every post also answers at an address with its number. */
function addressesOf(item: XmlElement, kind: WritingKind): string[] {
  const link = textOf(item, 'link');
  const query = `/?${kind === 'page' ? 'page_id' : 'p'}=${textOf(item, 'post_id')}`;
  const numbered = URL.parse(query, link);
  return numbered ? [link, numbered.href] : [];
}

function readWriting(
  item: XmlElement,
  record: FileRecord<string>,
  kind: WritingKind,
  context: ShortcodeContext,
): Omit<Writing, 'cover'> {
  const [link, status] = [textOf(item, 'link'), textOf(item, 'status')];
  const site = URL.parse(link)?.hostname.replace(/^www\./, '');
  const slug = textOf(item, 'post_name');
  const isOpen = status === 'publish' || (status === 'future' && kind === 'article');
  return {
    key: `wordpress ${site} ${record.require('wp:post_id', (id) => id.slice(0, 20))}`,
    kind,
    title: shorten(plainWords(textOf(item, 'title')), LONGEST_TITLE),
    // A slug in another script is escaped, and would become a row of numbers.
    slug: slug.includes('%') ? '' : slug,
    html: record.read('content:encoded', (raw) => cleanWriting(raw, link, context)) ?? '',
    excerpt: plainWords(withoutShortcodes(record.text('excerpt:encoded') ?? '', context)),
    category: categoryOf(item),
    isPublic: isOpen && !textOf(item, 'post_password'),
    date: dateOf(record),
    addresses: addressesOf(item, kind),
  };
}

export async function* readWordpress(source: Source, findings: Findings): AsyncGenerator<Writing> {
  const library = await readLibrary(source);
  const dropped = new Set<string>();
  let hasWritings = false;
  for await (const item of readXmlRecords(source, 'item')) {
    const kind = KINDS.get(textOf(item, 'post_type'));
    if (!kind || ['trash', 'auto-draft'].includes(textOf(item, 'status'))) continue;
    hasWritings = true;
    const id = textOf(item, 'post_id');
    const gallery = (ids: string[]): string[] =>
      ids.length > 0
        ? ids.flatMap((each) => library.get(each)?.address ?? [])
        : [...library.values()].flatMap(({ address, postId }) => (postId === id ? address : []));
    const record = recordOf(item);
    const onDropped = (name: string): void => void dropped.add(name);
    const writing = readWriting(item, record, kind, { gallery, onDropped });
    if (childrenNamed(item, 'comment').length > 0) findings.warn('writingComments');
    if (record.passes(findings)) yield { ...writing, cover: coverOf(item, library) };
  }
  if (!hasWritings) throw unreadableFile('other.wordpress');
  if (dropped.size > 0)
    findings.warn('shortcodes', { names: [...dropped].slice(0, MOST_NAMED).join(', ') });
}
