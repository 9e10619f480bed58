import { DEFAULT_LANGUAGE, type Language, localPath, splitLanguage } from '../../common/markets';
import { ownPath, productPath } from '../../common/paths';
import type { Shop } from '../shop';
import { LONGEST_ADDRESS } from './addresses';

/** A path of this site, or else a product, whose address is looked up when it is needed. */
export interface Target {
  path: string;
  product_id: number | null;
  language: Language;
}

export type TargetFault = 'foreignTarget' | 'noProduct' | 'long';

const PRODUCT_PAGE = /^\/p\/(\d{1,9})(\/[^/?#]*)?\/?$/;

export function productIdIn(address: string): number | undefined {
  const [, id] = PRODUCT_PAGE.exec(splitLanguage(address).url) ?? [];
  return id ? Number(id) : undefined;
}

function hostOf(address: string): string | undefined {
  return URL.parse(address)?.host.replace(/^www\./, '');
}

/** The old shop's domain counts as ours, since it is about to be. */
function toOwnPath({ env }: Shop, text: string, source: string): string | undefined {
  if (text.startsWith('/')) return ownPath(text.replaceAll(' ', '%20'));
  const url = URL.parse(text);
  const isOwn = url && [hostOf(env.baseUrl), hostOf(source)].includes(hostOf(text));
  return isOwn ? ownPath(url.pathname + url.search + url.hash) : undefined;
}

async function productTarget(
  { db }: Shop,
  where: object,
  language: Language,
): Promise<Target | TargetFault> {
  const [id] = await db('products').where(where).pluck('id');
  return id ? { path: '', product_id: id, language } : 'noProduct';
}

/** Takes a path, a whole address on this site, or the code of a product. */
export async function readTarget(
  shop: Shop,
  text: string,
  source: string,
): Promise<Target | TargetFault> {
  if (text.length > LONGEST_ADDRESS) return 'long';
  if (!/^(\/|https?:)/i.test(text)) return productTarget(shop, { code: text }, DEFAULT_LANGUAGE);
  const path = toOwnPath(shop, text, source);
  if (!path) return 'foreignTarget';
  const id = productIdIn(path);
  if (id) return productTarget(shop, { id }, splitLanguage(path).language);
  return { path, product_id: null, language: DEFAULT_LANGUAGE };
}

export async function addressOfTarget({ db }: Shop, target: Target): Promise<string> {
  const { product_id: id, language } = target;
  if (id === null) return target.path;
  const texts = await db('product_texts')
    .where({ product_id: id })
    .whereIn('language', [language, DEFAULT_LANGUAGE])
    .select('language', 'slug', 'own_slug');
  const text = texts.find((each) => each.language === language) ?? texts[0];
  return localPath(language, productPath({ id, slug: text?.own_slug || (text?.slug ?? '') }));
}
