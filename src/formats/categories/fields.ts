import { parseName, parseDescription, parseYesNo, usableImages } from '../catalog/values';
import { seoTexts } from '../catalog/foreign';
import type { FileRecord, Findings } from '../faults';
import { parseCount, within } from '../tables';

export type CategoryField =
  | 'id'
  | 'parent'
  | 'parentUrl'
  | 'isRoot'
  | 'name'
  | 'url'
  | 'description'
  | 'bottomText'
  | 'seoTitle'
  | 'seoDescription'
  | 'visible'
  | 'access'
  | 'position'
  | 'image';

export type CategoryRow = FileRecord<CategoryField>;

/** What the file leaves empty is undefined, and stays as the shop has it. */
export interface CategoryRecord {
  row: number;
  /** In the old shop. */
  id?: string;
  /** The parent's id, address or name. */
  parent?: string;
  name: string;
  /** Its old path, without slashes at the ends. */
  url?: string;
  description?: string;
  bottom_text?: string;
  seo_title?: string;
  seo_description?: string;
  visible?: boolean;
  position?: number;
  image?: string;
}

const MOST_POSITION = 1_000_000_000;
const ORIGIN = /^https?:\/\/[^/]+/i;

/** The shop has no categories for members only, and must not show them to everyone. */
const RESTRICTED = /admin|^logged(-?in)?$/i;

function parsePath(text: string): string {
  return parseName(text.replace(ORIGIN, '')).replace(/^\/|\/$/g, '');
}

/** A spreadsheet may write the id 12 as `12.0`. */
function parseId(text: string): string {
  return parseName(text).replace(/^(\d+)[.,]0+$/, '$1');
}

export function readCategory(row: CategoryRow, findings: Findings): CategoryRecord {
  const read = <Value>(field: CategoryField, parse: (text: string) => Value): Value | undefined =>
    row.read(field, parse) ?? undefined;
  const isRestricted = RESTRICTED.test(row.text('access') ?? '');
  if (isRestricted) findings.warn('restrictedCategories');
  const seo = seoTexts(row.text('seoTitle'), row.text('seoDescription'));
  return {
    row: row.row,
    id: read('id', parseId),
    parent: read('parent', parseId) ?? read('parentUrl', parsePath),
    name: row.require('name', parseName) ?? '',
    url: read('url', parsePath) || undefined,
    description: read('description', parseDescription),
    bottom_text: read('bottomText', parseDescription),
    seo_title: seo.seo_title || undefined,
    seo_description: seo.seo_description || undefined,
    visible: isRestricted ? false : read('visible', parseYesNo),
    position: read('position', (text) => within(parseCount(text), -MOST_POSITION, MOST_POSITION)),
    image: usableImages([row.text('image') ?? ''], findings)?.[0],
  };
}
