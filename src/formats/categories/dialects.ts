/** How each shop writes its categories. */
import type { FieldPaths } from '../xml/records';
import type { CategoryField, CategoryRecord } from './fields';

export interface Dialect {
  format: string;
  headers: Partial<Record<CategoryField, string[]>>;
  /** Sets of headers that no other kind of file has together. */
  marks: string[][];
  /** A parent that stands for the top level, unless the file has such a category. */
  top: RegExp;
  /** Where the category was, given the categories from the top down to it. */
  oldPaths(trail: CategoryRecord[]): string[];
}

export const SHOPTET: Dialect = {
  format: 'shoptet',
  headers: {
    id: ['id'],
    parent: ['parentId'],
    parentUrl: ['parentUrl'],
    name: ['title'],
    url: ['url', 'indexName'],
    description: ['topDescription'],
    bottomText: ['bottomDescription'],
    seoTitle: ['metaTitle'],
    seoDescription: ['metaDescription'],
    visible: ['visible'],
    access: ['access'],
    position: ['priority'],
    image: ['image', 'imageUrl'],
  },
  marks: [
    ['title', 'parentUrl'],
    ['title', 'parentId', 'expandInMenu'],
    ['title', 'parentId', 'topDescription'],
    ['title', 'parentId', 'linkText'],
  ],
  top: /^[01]$/,
  oldPaths: (trail) => trail.slice(-1).flatMap(({ url }) => (url ? `/${url}` : [])),
};

export const SHOPTET_XML: FieldPaths<CategoryField> = {
  id: ['ID'],
  parent: ['PARENT_ID'],
  name: ['TITLE'],
  url: ['INDEX_NAME'],
  description: ['TOP_DESCRIPTION'],
  bottomText: ['BOTTOM_DESCRIPTION'],
  seoTitle: ['META_TITLE'],
  seoDescription: ['META_DESCRIPTION'],
  visible: ['VISIBLE'],
  access: ['ACCESS'],
  position: ['PRIORITY'],
  image: ['IMAGE', 'IMAGE_URL'],
};

const PRESTASHOP: Dialect = {
  format: 'prestashop',
  headers: {
    id: ['Category ID', 'ID'],
    parent: ['Parent category'],
    isRoot: ['Root category (0/1)'],
    name: ['Name'],
    url: ['URL rewritten'],
    description: ['Description'],
    bottomText: ['Additional description'],
    seoTitle: ['Meta title'],
    seoDescription: ['Meta description'],
    visible: ['Active (0/1)'],
    position: ['Position'],
    image: ['Image URL'],
  },
  marks: [['Name', 'Parent category', 'Active (0/1)']],
  top: /^([012]|root|home|domov|domů|úvod|úvodná stránka|úvodní stránka)$/i,
  oldPaths: (trail) => trail.slice(-1).flatMap(({ id, url }) => (id && url ? `/${id}-${url}` : [])),
};

/** The file does not say in which language WordPress was, and each has its own base. */
const WOO_BASES = ['product-category', 'kategoria-produktu', 'kategorie-produktu'];

/** WooCommerce exports no categories itself. Plug-ins write them with WordPress's own names. */
const WOOCOMMERCE: Dialect = {
  format: 'woocommerce',
  headers: {
    id: ['term_id'],
    parent: ['parent', 'parent_id', 'parent term id'],
    name: ['name', 'term name'],
    url: ['slug', 'term slug'],
    description: ['description'],
    position: ['menu_order', 'order'],
    image: ['thumbnail', 'image', 'image url'],
  },
  marks: [
    ['term_id', 'name', 'slug'],
    ['term_id', 'term name', 'term slug'],
  ],
  top: /^0$/,
  oldPaths(trail) {
    if (!trail.every(({ url }) => url)) return [];
    return WOO_BASES.map((base) => `/${base}/${trail.map(({ url }) => url).join('/')}`);
  },
};

export const DIALECTS = [SHOPTET, PRESTASHOP, WOOCOMMERCE];
