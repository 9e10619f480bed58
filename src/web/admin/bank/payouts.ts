import { z } from 'zod';
import { PayoutPage } from '../../../../views/admin/bank/PayoutPage';
import { PayoutPreview } from '../../../../views/admin/bank/PayoutPreview';
import { checkbox, listOf, longText, requiredText } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { toMajor } from '../../../common/money';
import { invalid, invalidFields } from '../../../common/refusal';
import type { RowFault } from '../../../formats/faults';
import { openBuffer } from '../../../formats/source';
import { MOST_PAYOUT_ROWS, type PayoutRow, readPayoutList } from '../../../formats/statements';
import { readContent } from '../../../platform/content';
import { type PayoutPlan, listUnpaidParcels, planPayout, settlePayout } from '../../../shop/bank';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, adminForm, adminPage, listQueryOf } from '../core';
import { PATH, describeFault, lineOf, logged } from './parts';

const PAYOUT_PATH = `${PATH}/:id/payout`;
const list = longText(100_000);

async function readRows(visit: Visit, field: string, content: Buffer): Promise<PayoutRow[]> {
  if (!content.toString().trim()) throw invalid('invalid', 'admin-bank.refusal.noParcels');
  const faults: RowFault[] = [];
  const findings = { refuse: (fault: RowFault) => void faults.push(fault), warn: () => undefined };
  const { currency } = await lineOf(visit);
  const rows = await readPayoutList(await openBuffer(content), currency, findings);
  const [fault] = faults;
  if (!fault) return rows;
  const values = { fault: describeFault(visit, fault) };
  throw invalidFields({ [field]: { key: 'admin-bank.refusal.list', values } });
}

async function showChoice(visit: Visit, refused?: FormState): Promise<Reply> {
  const line = await lineOf(visit);
  if (line.state !== 'waiting' || line.amount < 0) {
    return redirect(visit.href(`${PATH}/${line.id}`));
  }
  const parcels = await listUnpaidParcels(visit.shop, line);
  const props = { line, parcels, company: listQueryOf(visit).filters.company, refused };
  return adminPage(visit, PayoutPage, props, visit.t('admin-bank.payout.title'));
}

/** The rows that count, in the form of a pasted list, for the confirmation to post back. */
function listOfPlan({ items }: PayoutPlan): string {
  return items
    .filter(({ fault }) => !fault)
    .map(({ order, amount }) => `${order?.number} ${toMajor(amount).toFixed(2)}`)
    .join('\n');
}

async function showPreview(visit: Visit, rows: PayoutRow[], refused?: FormState): Promise<Reply> {
  const line = await lineOf(visit);
  const plan = await planPayout(visit.shop, line, rows);
  const props = { line, plan, list: listOfPlan(plan), refused };
  return adminPage(visit, PayoutPreview, props, visit.t('admin-bank.payout.title'));
}

async function showRefusedSettlement(visit: Visit, state: FormState): Promise<Reply> {
  const text = state.values.list;
  if (!state.fields.difference || typeof text !== 'string') return showChoice(visit, state);
  return showPreview(visit, await readRows(visit, 'list', Buffer.from(text)), state);
}

export const payoutRoutes: Route[] = [
  get(PAYOUT_PATH, ADMIN, (visit) => showChoice(visit)),
  ...adminForm({
    path: PAYOUT_PATH,
    upload: { fields: { file: 1 }, maxBytes: 1_000_000, tooLarge: 'admin-bank.refusal.largeList' },
    runs: 'every-time',
    schema: z.object({ list, numbers: listOf(requiredText(10), MOST_PAYOUT_ROWS) }),
    async act(visit, input) {
      const [file] = visit.files;
      if (file) return readRows(visit, 'file', await readContent(file.content));
      return readRows(visit, 'list', Buffer.from(input.list || input.numbers.join('\n')));
    },
    log: () => undefined,
    done: (visit, rows) => showPreview(visit, rows),
    refused: showChoice,
  }),
  ...adminForm({
    path: `${PAYOUT_PATH}/settle`,
    schema: z.object({ list, difference: checkbox() }),
    async act(visit, input) {
      await settlePayout(visit.shop, idParam(visit), {
        rows: await readRows(visit, 'list', Buffer.from(input.list)),
        acceptsDifference: input.difference,
        staffId: accountOf(visit).id,
      });
    },
    log: (_result, _input, visit) => logged(visit, 'payout'),
    done: (visit) =>
      redirect(visit.href(`${PATH}/${idParam(visit)}`), { phrase: 'admin-bank.payout.done' }),
    refused: showRefusedSettlement,
  }),
];
