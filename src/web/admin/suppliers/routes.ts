import { z } from 'zod';
import {
  SUPPLIERS,
  SupplierList,
  SupplierPage,
  supplierPath,
} from '../../../../views/admin/suppliers/SupplierPages';
import { requiredText } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { found } from '../../../common/refusal';
import { pageSuppliedProducts, pageSuppliers, renameSupplier } from '../../../shop/suppliers';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, listQueryOf } from '../core';

/** The list of suppliers, or with `?supplier=` the products of one. */
async function showSuppliers(visit: Visit, refused?: FormState): Promise<Reply> {
  const query = listQueryOf(visit);
  const { supplier } = query.filters;
  if (!supplier) {
    const list = await pageSuppliers(visit.shop, query);
    return adminPage(visit, SupplierList, { query, list }, visit.t('admin.nav.suppliers'));
  }
  const list = await pageSuppliedProducts(visit.shop, supplier, query);
  const state = refused ?? blankForm({ name: supplier });
  return adminPage(visit, SupplierPage, { supplier, query, list, state }, supplier);
}

export const adminSuppliersRoutes: Route[] = [
  get(SUPPLIERS, ADMIN, (visit) => showSuppliers(visit)),
  ...adminForm({
    path: `${SUPPLIERS}/rename`,
    schema: z.object({ name: requiredText(100) }),
    async act(visit, { name }) {
      const former = found(listQueryOf(visit).filters.supplier || undefined);
      await renameSupplier(visit.shop, former, name);
      return former;
    },
    log: (former, { name }) => ({
      action: 'admin-suppliers.renamed',
      subject: name,
      detail: `${former} → ${name}`,
      path: supplierPath(name),
    }),
    done: (visit, _former, { name }) => redirect(visit.href(supplierPath(name)), SAVED),
    refused: showSuppliers,
  }),
];
