import { z } from 'zod';
import { redirect } from '../../core/reply';
import type { Route } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { DELETED, adminForm } from './logged-form';

/** `remove` answers with the name of what it removed, for the log. */
export function deleteRoutes(
  listPath: string,
  action: string,
  remove: (visit: Visit, id: number) => Promise<string | undefined>,
): Route[] {
  return adminForm({
    path: `${listPath}/:id/delete`,
    schema: z.object({}),
    act: (visit) => remove(visit, idParam(visit)),
    log: (subject) => ({ action, subject }),
    done: (visit) => redirect(visit.href(listPath), DELETED),
  });
}
