import { z } from 'zod';
import { rowButtonId } from '../../../../views/admin/storefront/ArrangedList';
import { checkbox, integer } from '../../../common/fields';
import type { Shop } from '../../../shop/shop';
import { loggedIds } from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import type { Route } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { SAVED, adminForm } from '../core';

interface Arranged {
  path: string;
  /** The prefix of the log's texts `moved` and `saved`. */
  texts: string;
  /** It tells whether the row could go further. */
  move(shop: Shop, id: number, step: number): Promise<boolean>;
  show(shop: Shop, id: number, visible: boolean): Promise<void>;
}

/** The buttons of an `ArrangedList`. Each leads back to itself, so the keyboard keeps its place. */
export function arrangingRoutes(rows: Arranged): Route[] {
  const entry = (
    visit: Visit,
    action: string,
  ): { action: string; subject: string; path: string } => ({
    action: `${rows.texts}.${action}`,
    subject: loggedIds(idParam(visit)),
    path: `${rows.path}/${idParam(visit)}`,
  });
  const backTo = (visit: Visit, button: Parameters<typeof rowButtonId>[1]): Reply =>
    redirect(`${visit.href(rows.path)}#${rowButtonId(idParam(visit), button)}`, SAVED);
  return [
    ...adminForm({
      path: `${rows.path}/:id/move`,
      schema: z.object({ step: integer(-1, 1) }),
      act: (visit, { step }) => rows.move(visit.shop, idParam(visit), step),
      log: (_canGoOn, _input, visit) => entry(visit, 'moved'),
      done(visit, canGoOn, { step }) {
        const nextStep = canGoOn ? step : -step;
        return backTo(visit, nextStep < 0 ? 'up' : 'down');
      },
    }),
    ...adminForm({
      path: `${rows.path}/:id/show`,
      schema: z.object({ visible: checkbox() }),
      act: (visit, { visible }) => rows.show(visit.shop, idParam(visit), visible),
      log: (_result, _input, visit) => entry(visit, 'saved'),
      done: (visit) => backTo(visit, 'show'),
    }),
  ];
}
