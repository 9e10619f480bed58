import { z } from 'zod';
import { id, integer, listOf, optional, optionalText, parseFields } from '../../common/fields';
import type { FormValues } from '../../common/forms';
import { isPresent } from '../../common/lists';
import { splitLanguage } from '../../common/markets';
import { found } from '../../common/refusal';
import {
  BANNER_SIZES,
  type Banner,
  type Overlay,
  type StaticPage,
  findPageBySlug,
  listBanners,
  listOverlays,
  listPages,
} from '../../shop/content';
import { limitUpTo } from '../core/call-fields';
import { type Reply, json } from '../core/reply';
import { type Answer, PUBLIC, type Route, get, post } from '../core/route';
import { type Visit, idParam } from '../core/visit';
import { bannerFileJson, bannerJson, overlayJson, staticPostJson } from './json';

const DEFAULT_LIMIT = 100;
const MOST_ITEMS = 1000;

const sliceSchema = z.object({
  _offset: optional(integer(0, 1_000_000)),
  _limit: limitUpTo(MOST_ITEMS),
});

const bannerSchema = z.object({ banner_id: listOf(id()), size: optional(z.enum(BANNER_SIZES)) });
const overlaySchema = z.object({ overlay_id: listOf(id()), route: optionalText(2000) });
const pageSchema = z.object({ static_post_id: listOf(id()), static_post_slug: optionalText() });

function amongIds<Item extends { id: number }>(items: Item[], ids: number[]): Item[] {
  return ids.length === 0 ? items : items.filter((item) => ids.includes(item.id));
}

async function findBanners({ shop, language }: Visit, input: FormValues): Promise<Banner[]> {
  const { banner_id, size } = parseFields(bannerSchema, input);
  const banners = amongIds(await listBanners(shop, language), banner_id);
  return banners.filter((banner) => !size || banner.size === size);
}

/** A page may be named by its path or its whole address, with a language prefix or without. */
function pathOfRoute(route: string): string {
  const path = URL.parse(route)?.pathname ?? route.replace(/[?#].*/, '');
  return splitLanguage(path).url;
}

async function findOverlays(visit: Visit, input: FormValues): Promise<Overlay[]> {
  const { overlay_id, route } = parseFields(overlaySchema, input);
  const named = route || visit.request.get('X-Referrer-Route');
  const path = named ? pathOfRoute(named) : undefined;
  return amongIds(await listOverlays(visit.shop, visit.language, path), overlay_id);
}

async function findPages({ shop, language }: Visit, input: FormValues): Promise<StaticPage[]> {
  const { static_post_id, static_post_slug: slug } = parseFields(pageSchema, input);
  const pages = slug
    ? [await findPageBySlug(shop, language, slug)]
    : await listPages(shop, language);
  return amongIds(pages.filter(isPresent), static_post_id);
}

function requested<Item extends { id: number }>(visit: Visit, items: Item[]): Item {
  const wanted = idParam(visit);
  return found(items.find((item) => item.id === wanted));
}

interface Collection<Item, Path extends string> {
  path: Path;
  findPath?: string;
  /** The fields that `find` reads. */
  filter: z.ZodObject;
  all(visit: Visit): Promise<Item[]>;
  find(visit: Visit, input: FormValues): Promise<Item[]>;
  toJson(visit: Visit, item: Item): Answer<`GET ${Path}/:id`>;
}

/** The list, the search and one item. */
function collectionCalls<Item extends { id: number }, Path extends string>(
  collection: Collection<Item, Path>,
): Route[] {
  const list = async (visit: Visit, input: FormValues): Promise<Reply> => {
    const { _offset = 0, _limit = DEFAULT_LIMIT } = parseFields(sliceSchema, input);
    const all = await collection.find(visit, input);
    const items = all
      .slice(_offset, _offset + _limit)
      .map((item) => collection.toJson(visit, item));
    return json({ items, total: all.length });
  };
  const options = { ...PUBLIC, input: collection.filter.extend(sliceSchema.shape) };
  return [
    get<string>(collection.path, options, (visit) => list(visit, visit.query)),
    post<string>(collection.findPath ?? collection.path, options, (visit) =>
      list(visit, visit.body),
    ),
    get<string>(`${collection.path}/:id`, PUBLIC, async (visit) =>
      json(collection.toJson(visit, requested(visit, await collection.all(visit)))),
    ),
  ];
}

export const contentCalls: Route[] = [
  ...collectionCalls({
    path: '/api/banner',
    all: ({ shop, language }) => listBanners(shop, language),
    filter: bannerSchema,
    find: findBanners,
    toJson: bannerJson,
  }),

  get('/api/banner/:id/images', PUBLIC, async (visit) => {
    const banner = requested(visit, await listBanners(visit.shop, visit.language));
    return json({ items: [{ size: banner.size, file: bannerFileJson(banner) }], total: 1 });
  }),

  ...collectionCalls({
    path: '/api/overlay',
    all: ({ shop, language }) => listOverlays(shop, language),
    filter: overlaySchema,
    find: findOverlays,
    toJson: overlayJson,
  }),

  ...collectionCalls({
    path: '/api/static-post',
    findPath: '/api/static-posts',
    all: ({ shop, language }) => listPages(shop, language),
    filter: pageSchema,
    find: findPages,
    toJson: staticPostJson,
  }),
];
