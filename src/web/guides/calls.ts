import { z } from 'zod';
import {
  id,
  listOf,
  optional,
  optionalText,
  parseFields,
  parseId,
  requiredText,
} from '../../common/fields';
import type { FormValues } from '../../common/forms';
import { LONGEST_GUIDE_SEARCH } from '../../common/guide-addresses';
import { found, notFound } from '../../common/refusal';
import { loadCategoryTree } from '../../shop/catalog';
import {
  GUIDES_PER_PAGE,
  listGuides,
  loadGuide,
  loadGuideFilters,
  mayDownload,
  readAttachmentFile,
} from '../../shop/guides';
import { filterGroupJson } from '../catalog/category-calls';
import { criteriaOf, limitUpTo } from '../core/call-fields';
import { type Reply, download, json } from '../core/reply';
import { type CallReply, CACHED, PUBLIC, type Route, get, getOrPost, post } from '../core/route';
import { type Visit, idParam } from '../core/visit';
import { guideCardJson, guideJson } from './guide-json';

const LONGEST_PAGE = 200;

/** `{"narocnost": ["lahka"]}`, as an object or as JSON in a field. */
const FILTER = criteriaOf(listOf(requiredText())).transform(
  (groups) => new Map(Object.entries(groups)),
);

const LIST = z.object({
  blog_id: listOf(id(), LONGEST_PAGE),
  category_id: optional(id()),
  filter_criteria: FILTER,
  q: optionalText(LONGEST_GUIDE_SEARCH),
  _offset: optional(id()),
  _limit: limitUpTo(LONGEST_PAGE),
});

const FILTER_CHOICES = z.object({ category_id: optional(id()) });

const COUNT = z.object({
  category: optionalText(),
  filter: FILTER,
  q: optionalText(LONGEST_GUIDE_SEARCH),
});

async function answerList(visit: Visit, fields: FormValues): Promise<CallReply<'GET /api/blog'>> {
  const input = parseFields(LIST, fields);
  const { items, total } = await listGuides(visit.shop, visit.language, {
    ids: input.blog_id.length > 0 ? input.blog_id : undefined,
    categoryId: input.category_id || undefined,
    filter: input.filter_criteria,
    search: input.q,
    offset: input._offset,
    limit: input._limit ?? Math.max(GUIDES_PER_PAGE, input.blog_id.length),
  });
  return json({ items: items.map((guide) => guideCardJson(visit, guide)), total });
}

async function answerGuide(visit: Visit): Promise<CallReply<'GET /api/blog/:id'>> {
  const guide = await loadGuide(visit.shop, visit.viewer, idParam(visit), visit.account?.id);
  return json(await guideJson(visit, found(guide)));
}

async function answerFilterChoices(visit: Visit): Promise<CallReply<'POST /api/blog/filter'>> {
  const input = parseFields(FILTER_CHOICES, visit.body);
  const groups = await loadGuideFilters(visit.shop, visit.language, input.category_id || undefined);
  return json(
    Object.fromEntries(
      groups.map((group) => [group.key, filterGroupJson(group.name, group.options)]),
    ),
  );
}

/** A category is named by its id or its slug; 0 is all of them. */
async function categoryIdOf({ shop, language }: Visit, name: string): Promise<number | undefined> {
  if (!name || name === '0') return undefined;
  return parseId(name) ?? found((await loadCategoryTree(shop, language)).bySlug.get(name)).id;
}

async function answerCount(visit: Visit): Promise<CallReply<'POST /api/blog/filter-count'>> {
  const { category, filter, q: search } = parseFields(COUNT, visit.body);
  const query = { categoryId: await categoryIdOf(visit, category), filter, search, limit: 0 };
  return json({ count: (await listGuides(visit.shop, visit.language, query)).total });
}

async function sendAttachment(visit: Visit): Promise<Reply> {
  const attachmentId = idParam(visit);
  if (!(await mayDownload(visit.shop, visit.account?.id, attachmentId))) throw notFound();
  const { name, type, content } = await readAttachmentFile(visit.shop, attachmentId);
  return download({ name, type, body: content });
}

export const guideCalls: Route[] = [
  ...getOrPost('/api/blog', { ...CACHED, input: LIST }, answerList),
  get('/api/blog/:id', CACHED, answerGuide),
  post('/api/blog/filter', { ...PUBLIC, input: FILTER_CHOICES }, answerFilterChoices),
  post('/api/blog/filter-count', { ...PUBLIC, input: COUNT }, answerCount),
  get('/api/attachment/:id/download', PUBLIC, sendAttachment),
];
