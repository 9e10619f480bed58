import { z } from 'zod';
import { BooksPage } from '../../../../views/admin/books/BooksPage';
import { findBooksCheck } from '../../../shop/books';
import { askForBooksCheck, isCheckingBooks } from '../../../shop/flows/jobs/books';
import { MOST_DISAGREEMENTS } from '../../../shop/flows/check-books';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, adminForm, adminPage } from '../core';

const PATH = '/admin/books';

async function showBooks(visit: Visit): Promise<Reply> {
  const isRunning = await isCheckingBooks(visit.shop);
  const check = await findBooksCheck(visit.shop);
  const isCut = check?.disagreements.length === MOST_DISAGREEMENTS;
  return adminPage(visit, BooksPage, { check, isRunning, isCut }, visit.t('admin.nav.books'));
}

export const adminBooksRoutes: Route[] = [
  get(PATH, ADMIN, showBooks),
  ...adminForm({
    path: `${PATH}/check`,
    schema: z.object({}),
    act: ({ shop }) => askForBooksCheck(shop),
    log: () => ({ action: 'admin-books.log.check', path: PATH }),
    done: (visit) => redirect(visit.href(PATH), { phrase: 'admin-books.asked' }),
  }),
];
