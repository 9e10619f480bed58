import { z } from 'zod';
import { EInvoicePage } from '../../../../views/admin/accounting/EInvoicePage';
import { taxNumber } from '../../../common/company-fields';
import { STAFF_ENDINGS, eInvoicePath } from '../../../common/e-invoices';
import { id, listOf } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { eInvoiceStanding, endEInvoices, resendEInvoice } from '../../../shop/accounting';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage } from '../core';

const PATH = '/admin/invoices/:id/electronic';

async function showEInvoice(visit: Visit, refused?: FormState): Promise<Reply> {
  const standing = await eInvoiceStanding(visit.shop, idParam(visit));
  const state = refused ?? blankForm({ taxNumber: standing.taxNumber });
  const title = visit.t('admin-accounting.electronic.title', { number: standing.invoice.number });
  return adminPage(visit, EInvoicePage, { ...standing, state }, title);
}

const slovakTaxNumber = taxNumber('sk').refine(
  (number) => !number.startsWith('CZ'),
  'admin-accounting.electronic.slovakOnly',
);

export const eInvoiceRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showEInvoice(visit)),
  ...adminForm({
    path: `${PATH}/send`,
    schema: z.object({ taxNumber: slovakTaxNumber }),
    act: (visit, input) => resendEInvoice(visit.shop, idParam(visit), input.taxNumber),
    log: (invoice, input) => ({
      action: 'admin-accounting.electronic.log.send',
      subject: invoice.number,
      detail: input.taxNumber,
      path: eInvoicePath(invoice.id),
    }),
    done: (visit, invoice) => redirect(visit.href(eInvoicePath(invoice.id)), SAVED),
    refused: showEInvoice,
  }),
  ...adminForm({
    path: '/admin/invoices/electronic/end',
    schema: z.object({
      ids: listOf(id()).refine((ids) => ids.length > 0, 'admin.list.noneChosen'),
      ending: z.enum(STAFF_ENDINGS),
    }),
    act: ({ shop }, { ids, ending }) => endEInvoices(shop, ids, ending),
    log: (numbers, { ending }) => ({
      action: `admin-accounting.electronic.log.${ending}`,
      detail: numbers.join(', '),
    }),
  }),
];
