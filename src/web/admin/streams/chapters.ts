import { z } from 'zod';
import { ChapterForm } from '../../../../views/admin/streams/StreamForms';
import { id, integer, listOf, optional, optionalText, requiredText } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { unique } from '../../../common/lists';
import { found, invalidFields } from '../../../common/refusal';
import { ADMIN_STREAMS_PATH, CHAPTER_TYPE, type ChapterType } from '../../../common/streams';
import { formatPlayTime } from '../../../common/video';
import {
  type Chapter,
  type ChapterContent,
  deleteChapter,
  listChapterTargets,
  listChapters,
  loadChapter,
  loadStream,
  pushChapter,
  saveChapter,
} from '../../../shop/streams';
import type { Shop } from '../../../shop/shop';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import {
  ADMIN,
  DELETED,
  SAVED,
  adminForm,
  adminPage,
  pictureUpload,
  staffViewer,
  saveIfChanged,
  uploadedPictures,
} from '../core';
import { productCodes, readProductIds, richText, writeProductCodes } from '../fields';

const PATH = `${ADMIN_STREAMS_PATH}/:id/chapters/:chapter`;
const MOST_ITEMS = 24;
const LAST_SORT = 100_000;
const PLAY_TIME = /^(\d{1,5}(:[0-5]\d){0,2})?$/;

function toSeconds(time: string): number | null {
  return time ? time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0) : null;
}

const CHAPTER = z.object({
  title: requiredText(),
  html: richText(20_000),
  codes: productCodes(),
  ids: listOf(id(), MOST_ITEMS),
  sort: optional(integer(0, LAST_SORT)),
  time: optionalText(12)
    .refine((time) => PLAY_TIME.test(time), 'admin-streams.badTime')
    .transform(toSeconds),
});

type Input = z.infer<typeof CHAPTER>;

interface Subject {
  streamId: number;
  type: ChapterType;
  stored?: Chapter;
}

/** A new chapter takes its type from the address, and keeps it for good. */
async function loadSubject(visit: Visit): Promise<Subject> {
  const { id: streamId } = await loadStream(visit.shop, idParam(visit));
  if (visit.params.chapter === 'new') {
    const type = Object.values(CHAPTER_TYPE).find((each) => String(each) === visit.query.type);
    return { streamId, type: found(type) };
  }
  const stored = await loadChapter(visit.shop, streamId, idParam(visit, 'chapter'));
  return { streamId, type: stored.type, stored };
}

async function readValues({ shop }: Visit, { streamId, stored }: Subject): Promise<FormValues> {
  if (!stored) {
    const last = (await listChapters(shop, streamId)).at(-1)?.sort ?? 0;
    return { sort: Math.min(last + 1, LAST_SORT) };
  }
  const { type, title, sort, timestamp, content } = stored;
  const codes = await writeProductCodes(
    shop,
    (type === CHAPTER_TYPE.products && content.ids) || [],
  );
  const time = timestamp === null ? '' : formatPlayTime(timestamp);
  return { ...content, title, sort, codes, time };
}

async function showForm(visit: Visit, refused?: FormState): Promise<Reply> {
  const subject = await loadSubject(visit);
  const { streamId, type, stored } = subject;
  const targets = await listChapterTargets(visit.shop, staffViewer(visit), type);
  const title = stored?.title ?? visit.t('admin-streams.newChapter');
  const props = {
    streamId,
    type,
    title,
    id: stored?.id,
    picture: stored?.content.picture,
    options: targets.map((target) => ({ value: target.id, label: target.name })),
    state: refused ?? blankForm(await readValues(visit, subject)),
  };
  return adminPage(visit, ChapterForm, props, title);
}

function required<Value>(field: string, value: Value | undefined | false): Value {
  if (!value) throw invalidFields({ [field]: 'fields.required' });
  return value;
}

async function readContent(visit: Visit, subject: Subject, input: Input): Promise<ChapterContent> {
  const { type, stored } = subject;
  if (type === CHAPTER_TYPE.html) return { html: required('html', input.html) };
  if (type === CHAPTER_TYPE.image) {
    const [picture = stored?.content.picture] = await uploadedPictures(visit, 'picture');
    return { picture: required('picture', picture) };
  }
  if (type === CHAPTER_TYPE.products) {
    const ids = await readProductIds(visit.shop, 'codes', input.codes);
    if (ids.length <= MOST_ITEMS) return { ids: required('codes', ids.length > 0 && ids) };
    throw invalidFields({ codes: { key: 'fields.tooMany', values: { limit: MOST_ITEMS } } });
  }
  const targets = await listChapterTargets(visit.shop, staffViewer(visit), type);
  const ids = unique(input.ids).filter((each) => targets.some((target) => target.id === each));
  return { ids: required('ids', ids.length > 0 && ids) };
}

async function save(visit: Visit, input: Input): Promise<number> {
  const subject = await loadSubject(visit);
  const content = await readContent(visit, subject, input);
  const { title, sort = 0, time: timestamp } = input;
  const draft = { type: subject.type, title, content, sort, timestamp };
  const { streamId, stored } = subject;
  async function read(shop: Shop, id: number): Promise<FormValues> {
    const { title, content, sort, timestamp } = await loadChapter(shop, streamId, id);
    return { title, sort, timestamp, content: JSON.stringify(content) };
  }
  const saved = await saveIfChanged(visit.shop, stored?.id, read, (shop) =>
    saveChapter(shop, streamId, draft, stored?.id),
  );
  return saved.id;
}

function consoleOf(visit: Visit): string {
  return visit.href(`${ADMIN_STREAMS_PATH}/${idParam(visit)}`);
}

export const chapterRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showForm(visit)),
  ...adminForm({
    path: PATH,
    schema: CHAPTER,
    upload: pictureUpload({ picture: 1 }),
    act: save,
    log: (_id, { title }) => ({ action: 'admin-streams.log.chapterSaved', subject: title }),
    done: (visit) => redirect(consoleOf(visit), SAVED),
    refused: showForm,
  }),
  ...adminForm({
    path: `${PATH}/push`,
    schema: z.object({}),
    act: (visit) => pushChapter(visit.shop, idParam(visit), idParam(visit, 'chapter')),
    log: ({ title }) => ({ action: 'admin-streams.log.pushed', subject: title }),
    done: (visit) => redirect(consoleOf(visit), { phrase: 'admin-streams.log.pushed' }),
  }),
  ...adminForm({
    path: `${PATH}/delete`,
    schema: z.object({}),
    act: (visit) => deleteChapter(visit.shop, idParam(visit), idParam(visit, 'chapter')),
    log: ({ title }) => ({ action: 'admin-streams.log.chapterDeleted', subject: title }),
    done: (visit) => redirect(consoleOf(visit), DELETED),
  }),
];
