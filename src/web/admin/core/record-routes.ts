import type { ComponentType } from 'react';
import type { z } from 'zod';
import type { RecordListProps, RecordProps } from '../../../../views/admin/core';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import type { ListQuery, Paged } from '../../../common/lists';
import { shorten } from '../../../common/text';
import type { Shop } from '../../../shop/shop';
import { loggedIds } from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import { type Route, type UploadRule, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN } from './access';
import { SAVED, adminForm } from './logged-form';
import { adminPage } from './page';
import { deleteRoutes } from './delete-routes';
import { editedId } from './editing';
import { listQueryOf } from './list-query';

const LONGEST_NAME = 60;

export interface Records<Row, Input, Extras extends object> {
  /** The prefix of its texts: `title`, `new`, `edit`, `search`, `about`, `saved` and `deleted`. */
  texts: string;
  /** The field that names a record in its heading and in the staff's log. */
  namedBy?: string;
  path: string;
  listView: ComponentType<RecordListProps<Row>>;
  formView: ComponentType<RecordProps & Extras>;
  schema: z.ZodType<Input>;
  upload?: UploadRule;
  list(visit: Visit, query: ListQuery): Promise<Paged<Row>>;
  blank(visit: Visit): FormValues | Promise<FormValues>;
  /** The form's values. It refuses an unknown id. */
  read(shop: Shop, id: number): Promise<FormValues>;
  /** What the form shows besides its values, such as the options of its lists. */
  extras?(visit: Visit, id?: number): Extras | Promise<Extras>;
  save(visit: Visit, input: Input, id?: number): Promise<number>;
  /** Left out where a record can only be switched off. */
  remove?: (shop: Shop, id: number) => Promise<void>;
}

/** The list, the form for a new or a stored record, and deleting. */
export function recordRoutes<Row, Input, Extras extends object>(
  records: Records<Row, Input, Extras>,
): Route[] {
  const { texts, namedBy, path, schema, upload, remove } = records;

  function nameOf(values: FormValues): string | undefined {
    const name = namedBy && values[namedBy];
    return typeof name === 'string' && name ? shorten(name, LONGEST_NAME) : undefined;
  }

  async function subjectOf(shop: Shop, id: number): Promise<string> {
    return nameOf(await records.read(shop, id)) ?? loggedIds(id);
  }

  async function showList(visit: Visit): Promise<Reply> {
    const query = listQueryOf(visit);
    const list = await records.list(visit, query);
    const props = { texts, path, query, list, now: visit.shop.clock.now() };
    return adminPage(visit, records.listView, props, visit.t(`${texts}.title`));
  }

  async function showForm(visit: Visit, refused?: FormState): Promise<Reply> {
    const id = editedId(visit);
    const values = await (id === undefined ? records.blank(visit) : records.read(visit.shop, id));
    const title =
      id === undefined ? visit.t(`${texts}.new`) : (nameOf(values) ?? visit.t(`${texts}.edit`));
    const extras = (await records.extras?.(visit, id)) as Extras;
    const state = refused ?? blankForm(values);
    const props = { ...extras, path, id, title, state, canDelete: Boolean(remove) };
    return adminPage(visit, records.formView, props, title);
  }

  return [
    get(path, ADMIN, showList),
    get(`${path}/:id`, ADMIN, (visit) => showForm(visit)),
    ...adminForm({
      path: `${path}/:id`,
      schema,
      upload,
      async act(visit, input) {
        const id = editedId(visit);
        if (id !== undefined) await records.read(visit.shop, id);
        const savedId = await records.save(visit, input, id);
        return { subject: await subjectOf(visit.shop, savedId), path: `${path}/${savedId}` };
      },
      log: (saved) => ({ action: `${texts}.saved`, ...saved }),
      done: (visit) => redirect(visit.href(path), SAVED),
      refused: showForm,
    }),
    ...(remove
      ? deleteRoutes(path, `${texts}.deleted`, async ({ shop }, id) => {
          const subject = await subjectOf(shop, id);
          await remove(shop, id);
          return subject;
        })
      : []),
  ];
}
