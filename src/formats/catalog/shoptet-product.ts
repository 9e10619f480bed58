/** What Shoptet's table and XML both say of a product as a whole. */
import { type Day, type Instant, dayOf } from '../../common/dates';
import { LIST_KEY, WHOLESALE_LIST } from '../../common/price-tiers';
import { slugify } from '../../common/text';
import { videoIdOf } from '../../common/video';
import type { FileRecord, Findings } from '../faults';
import { cutText, descriptionsOf, seoTexts, toParameters } from './foreign';
import type { CatalogItem, Parameter } from './item';
import { parseDescription, parseName } from './values';

/** Columns, and their elements. */
export const PRODUCT_FIELDS = {
  name: 'NAME',
  appendix: 'APPENDIX',
  shortDescription: 'SHORT_DESCRIPTION',
  description: 'DESCRIPTION',
  manufacturer: 'MANUFACTURER',
  supplier: 'SUPPLIER',
  warranty: 'WARRANTY',
  seoTitle: 'SEO_TITLE',
  metaDescription: 'META_DESCRIPTION',
  productVisibility: 'VISIBILITY',
  url: 'ORIG_URL',
};

type Product = Pick<FileRecord<keyof typeof PRODUCT_FIELDS>, 'read'>;

export interface Flag {
  code: string;
  isActive: boolean;
  from?: Day | null;
  to?: Day | null;
}

const RIBBONS = new Map([
  ['action', 'Akcia'],
  ['new', 'Novinka'],
  ['tip', 'Tip'],
]);

const LONGEST_SUPPLIER = 100;

function readVisibility(text = ''): Pick<CatalogItem, 'visible' | 'unlisted'> {
  const unlisted = text.toLowerCase() === 'detailonly';
  return text ? { visible: unlisted || text.toLowerCase() === 'visible', unlisted } : {};
}

export function readProductFields(record: Product): Partial<CatalogItem> {
  const text = (field: keyof typeof PRODUCT_FIELDS): string | undefined =>
    record.read(field, String) ?? undefined;
  return {
    name: record.read('name', parseName) ?? undefined,
    ...descriptionsOf(
      record.read('shortDescription', parseDescription),
      record.read('description', parseDescription),
      record.read('appendix', parseName),
    ),
    manufacturer: record.read('manufacturer', parseName),
    supplier: cutText(text('supplier'), LONGEST_SUPPLIER),
    url: text('url'),
    ...seoTexts(text('seoTitle'), text('metaDescription')),
    ...readVisibility(text('productVisibility')),
  };
}

export function readWarranty(record: Product, findings: Findings): Parameter[] {
  return toParameters([['Záruka', record.read('warranty', String) ?? undefined]], findings);
}

/** Those in force today. An export holds only the codes of the owner's own flags, not their texts. */
export function ribbonsOf(
  flags: Flag[],
  now: Instant | undefined,
  findings: Findings,
): CatalogItem['flags'] {
  if (flags.length === 0 || now === undefined) return undefined;
  const today = dayOf(now);
  const ribbons: Record<string, boolean> = {};
  for (const { code, isActive, from, to } of flags) {
    const isOn = isActive && (from ?? today) <= today && today <= (to ?? today);
    const ribbon = RIBBONS.get(code.toLowerCase());
    if (ribbon) ribbons[ribbon] = isOn;
    else if (isOn) findings.warn('ownFlags');
  }
  return ribbons;
}

/** From a cell that may hold a title too, an address, or only YouTube's code. */
export function videoAddressIn(text = ''): string | undefined {
  const id = text.split(';').map(videoIdOf).find(Boolean);
  return id && `https://www.youtube.com/watch?v=${id}`;
}

export function listKeyOfTitle(title: string): string {
  const slug = slugify(title);
  if (/^(vel(ko)?obchod(ny|ni)?(-cenn?ik)?|vo|wholesale)$/.test(slug)) return WHOLESALE_LIST;
  return LIST_KEY.test(slug.slice(0, 30)) ? slug.slice(0, 30) : `list-${slug}`.slice(0, 30);
}
