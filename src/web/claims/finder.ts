import { z } from 'zod';
import { CaseFinderPage } from '../../../views/claims/CaseFinderPage';
import { AFTER_SALES_PATHS, caseFormPath } from '../../common/after-sales';
import { requiredText } from '../../common/fields';
import type { FormState } from '../../common/forms';
import type { Register } from '../../shop/claims';
import { findOrderByPhone } from '../../shop/orders';
import { form } from '../core/form';
import { type Reply, redirect } from '../core/reply';
import { CACHED, type Route, type RouteOptions, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';

export const LIMITED: RouteOptions = { access: 'public', limit: { times: 30, seconds: 60 } };

/** The way in for a buyer who has no link to the order. */
export function finderRoutes(register: Register): Route[] {
  const path = AFTER_SALES_PATHS[register];
  function show(visit: Visit, state?: FormState): Promise<Reply> {
    const title = visit.t(`claims.title.${register}`);
    const description = visit.t(`claims.intro.${register}`);
    return page(visit, CaseFinderPage, { register, state }, { title, description, path });
  }
  return [
    get(path, CACHED, (visit) => show(visit)),
    ...form({
      ...LIMITED,
      runs: 'every-time',
      schema: z.object({ documentNumber: requiredText(30), phone: requiredText(40) }),
      act: ({ shop }, { documentNumber, phone }) => findOrderByPhone(shop, documentNumber, phone),
      page: {
        path,
        done: (visit, order) => redirect(visit.href(caseFormPath(register, order))),
        refused: show,
      },
    }),
  ];
}
