import { z } from 'zod';
import {
  SUPPLIERS,
  SupplierList,
  SupplierPage,
  supplierPath,
} from '../../../../views/admin/suppliers/SupplierPages';
import { integer, requiredText } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { found } from '../../../common/refusal';
import { renameInOpenLists } from '../../../shop/buying';
import {
  loadSupplierTerms,
  pageSuppliedProducts,
  pageSuppliers,
  renameSupplier,
  saveSupplierTerms,
} from '../../../shop/suppliers';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, describeChanges, listQueryOf } from '../core';

/** The list of suppliers, or with `?supplier=` the products of one. */
async function showSuppliers(
  visit: Visit,
  refused: { rename?: FormState; terms?: FormState } = {},
): Promise<Reply> {
  const query = listQueryOf(visit);
  const { supplier } = query.filters;
  if (!supplier) {
    const list = await pageSuppliers(visit.shop, query);
    return adminPage(visit, SupplierList, { query, list }, visit.t('admin.nav.suppliers'));
  }
  const list = await pageSuppliedProducts(visit.shop, supplier, query);
  const state = refused.rename ?? blankForm({ name: supplier });
  const terms = refused.terms ?? blankForm({ ...(await loadSupplierTerms(visit.shop))(supplier) });
  return adminPage(visit, SupplierPage, { supplier, query, list, state, terms }, supplier);
}

export const adminSuppliersRoutes: Route[] = [
  get(SUPPLIERS, ADMIN, (visit) => showSuppliers(visit)),
  ...adminForm({
    path: `${SUPPLIERS}/rename`,
    schema: z.object({ name: requiredText(100) }),
    async act(visit, { name }) {
      const former = found(listQueryOf(visit).filters.supplier || undefined);
      await renameSupplier(visit.shop, former, name);
      await renameInOpenLists(visit.shop, former, name);
      return former;
    },
    log: (former, { name }) => ({
      action: 'admin-suppliers.renamed',
      subject: name,
      detail: `${former} → ${name}`,
      path: supplierPath(name),
    }),
    done: (visit, _former, { name }) => redirect(visit.href(supplierPath(name)), SAVED),
    refused: (visit, rename) => showSuppliers(visit, { rename }),
  }),
  ...adminForm({
    path: `${SUPPLIERS}/terms`,
    schema: z.object({ lead_days: integer(0, 365), cover_days: integer(1, 365) }),
    async act(visit, terms) {
      const supplier = found(listQueryOf(visit).filters.supplier || undefined);
      const before = (await loadSupplierTerms(visit.shop))(supplier);
      const detail = describeChanges({ ...before }, terms);
      if (detail) await saveSupplierTerms(visit.shop, supplier, terms);
      return { subject: supplier, detail, path: supplierPath(supplier) };
    },
    log: (entry) => (entry.detail ? { action: 'admin-suppliers.termsSaved', ...entry } : undefined),
    done: (visit, { path }) => redirect(visit.href(path), SAVED),
    refused: (visit, terms) => showSuppliers(visit, { terms }),
  }),
];
