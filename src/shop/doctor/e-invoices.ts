import { SapiRefusal, verifySapiAccess } from '../../providers/sapi';
import { sapiAccessOf } from '../accounting';
import { E_INVOICE_SERVICE } from '../invoices';
import { isSetUp } from '../settings';
import type { Shop } from '../shop';
import { type Check, type Result, checkUnused, fault, ok, warning } from './check';

async function checkProvider({ db, settings }: Shop): Promise<Result[]> {
  if (!isSetUp(settings, E_INVOICE_SERVICE)) {
    const isNeeded = await db('e_invoices').where({ state: 'no_provider' }).first('invoice_id');
    const faults = checkUnused(settings, E_INVOICE_SERVICE);
    return isNeeded && faults.length === 0 ? [warning('einvoiceMissing')] : faults;
  }
  try {
    await verifySapiAccess(sapiAccessOf(settings));
    return [ok('keys')];
  } catch (error) {
    if (!(error instanceof SapiRefusal)) throw error;
    return [fault('einvoiceRefused', { cause: error.message })];
  }
}

export const E_INVOICE_CHECK: Check = {
  subject: 'einvoice',
  path: '/admin/settings/einvoice',
  run: checkProvider,
};
