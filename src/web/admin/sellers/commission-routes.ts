import { z } from 'zod';
import { CommissionsPage } from '../../../../views/admin/sellers/CommissionsPage';
import { amount, checkbox, id, integer, optional, requiredText } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { listCommissionTypes, saveCommissionType } from '../../../shop/sellers';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage } from '../core';

const PATH = '/admin/sellers/commissions';
const LIMIT = optional(amount()).transform((value) => value ?? null);

async function show(visit: Visit, refused?: FormState): Promise<Reply> {
  const props = { types: await listCommissionTypes(visit.shop, {}), refused };
  return adminPage(visit, CommissionsPage, props, visit.t('admin-sellers.commissions.title'));
}

export const commissionRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => show(visit)),
  ...adminForm({
    path: PATH,
    schema: z.object({
      id: optional(id()),
      name: requiredText(100),
      optional: checkbox(),
      active: checkbox(),
      mode: integer(1, 2),
      value: amount(),
      ...{ trigger: LIMIT, cap: LIMIT, min: LIMIT, max: LIMIT },
    }),
    act: ({ shop }, type) => saveCommissionType(shop, type),
    log: (_id, { name }) => ({ action: 'admin-sellers.log.commission', subject: name, path: PATH }),
    done: (visit) => redirect(visit.href(PATH), SAVED),
    refused: show,
  }),
];
