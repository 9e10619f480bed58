import type { ComponentType } from 'react';
import { z } from 'zod';
import type { RecordListProps, RecordProps } from '../../../../views/admin/promotions/records';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import type { ListQuery, Paged } from '../../../common/lists';
import type { Shop } from '../../../shop/shop';
import { type Reply, redirect } from '../../core/reply';
import { type Route, type UploadRule, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { ADMIN, DELETED, SAVED, adminForm, adminPage, listQueryOf } from '../core';

export interface Records<Row, Input, Extras extends object> {
  /** Its texts are under `admin-promotions.{name}`. */
  name: string;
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
  extras(visit: Visit, id?: number): Promise<Extras>;
  save(visit: Visit, input: Input, id?: number): Promise<number>;
  remove(shop: Shop, id: number): Promise<void>;
}

/** The list, the form for a new or a stored record, and deleting. */
export function recordRoutes<Row, Input, Extras extends object>(
  records: Records<Row, Input, Extras>,
): Route[] {
  const { name, path, schema, upload } = records;
  const key = (text: string): string => `admin-promotions.${name}.${text}`;
  const idOf = (visit: Visit): number | undefined =>
    visit.params.id === 'new' ? undefined : idParam(visit);

  async function showList(visit: Visit): Promise<Reply> {
    const query = listQueryOf(visit);
    const props = { name, path, query, list: await records.list(visit, query) };
    return adminPage(visit, records.listView, props, visit.t(key('title')));
  }

  async function showForm(visit: Visit, refused?: FormState): Promise<Reply> {
    const id = idOf(visit);
    const values = await (id === undefined ? records.blank(visit) : records.read(visit.shop, id));
    const title = visit.t(key(id === undefined ? 'new' : 'edit'));
    const extras = await records.extras(visit, id);
    const props = { ...extras, path, id, title, state: refused ?? blankForm(values) };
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
        const id = idOf(visit);
        if (id !== undefined) await records.read(visit.shop, id);
        return records.save(visit, input, id);
      },
      log: (id) => ({ action: key('saved'), subject: `#${id}`, path: `${path}/${id}` }),
      done: (visit) => redirect(visit.href(path), SAVED),
      refused: showForm,
    }),
    ...adminForm({
      path: `${path}/:id/delete`,
      schema: z.object({}),
      act: (visit) => records.remove(visit.shop, idParam(visit)),
      log: (_result, _input, visit) => ({ action: key('deleted'), subject: `#${idParam(visit)}` }),
      done: (visit) => redirect(visit.href(path), DELETED),
    }),
  ];
}
