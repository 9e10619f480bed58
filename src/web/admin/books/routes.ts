import { z } from 'zod';
import { BooksPage } from '../../../../views/admin/books/BooksPage';
import { listOf, requiredText } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { unique } from '../../../common/lists';
import {
  MOST_DISAGREEMENTS,
  acceptDisagreements,
  askForBooksCheck,
  findBooksCheck,
  isCheckingBooks,
  withdrawAcceptance,
} from '../../../shop/books';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, adminForm, adminPage } from '../core';

const PATH = '/admin/books';

const ACCEPTANCE = z.object({
  keys: listOf(requiredText(), MOST_DISAGREEMENTS).refine(
    (keys) => keys.length > 0,
    'admin-books.accept.none',
  ),
  reason: requiredText(),
});

async function showBooks(visit: Visit, refused?: FormState): Promise<Reply> {
  const isRunning = await isCheckingBooks(visit.shop);
  const check = await findBooksCheck(visit.shop);
  const props = { check, isRunning, refused, most: MOST_DISAGREEMENTS };
  return adminPage(visit, BooksPage, props, visit.t('admin.nav.books'));
}

export const adminBooksRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showBooks(visit)),
  ...adminForm({
    path: `${PATH}/check`,
    schema: z.object({}),
    act: ({ shop }) => askForBooksCheck(shop),
    log: () => ({ action: 'admin-books.log.check', path: PATH }),
    done: (visit) => redirect(visit.href(PATH), { phrase: 'admin-books.asked' }),
  }),
  ...adminForm({
    path: `${PATH}/accept`,
    schema: ACCEPTANCE,
    act: ({ shop }, { keys, reason }) => acceptDisagreements(shop, keys, reason),
    log(accepted, { reason }) {
      const records = unique(accepted.map(({ phrase }) => phrase.values?.name));
      const detail = `${reason}: ${records.join(', ')}`;
      return { action: 'admin-books.log.accept', detail, path: PATH };
    },
    done: (visit) => redirect(visit.href(PATH), { phrase: 'admin-books.accept.done' }),
    refused: showBooks,
  }),
  ...adminForm({
    path: `${PATH}/withdraw`,
    schema: z.object({ key: requiredText() }),
    act: ({ shop }, { key }) => withdrawAcceptance(shop, key),
    log: () => ({ action: 'admin-books.log.withdraw', path: PATH }),
  }),
];
