import { type Day, SECOND } from '../../common/dates';
import { Refusal } from '../../common/refusal';
import { openBuffer } from '../../formats/source';
import { type Statement, readFio } from '../../formats/statements';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import { FioFailure, fetchFioPeriod } from '../../providers/fio';
import type { BankFeed } from './feeds';
import type { Shop } from '../shop';

/** Fio takes one call for a token in 30 seconds, whichever process makes it. */
const FIO_CALLS: Allowance = { name: 'fio', times: 1, per: 31 * SECOND };

async function parseAnswer(body: Buffer): Promise<Statement> {
  const refuse = (): never => {
    throw new FioFailure('unreadable');
  };
  try {
    return await readFio(await openBuffer(body), { refuse, warn: () => undefined });
  } catch (error) {
    if (error instanceof Refusal) refuse();
    throw error;
  }
}

/** Only reads: it books nothing, and leaves the bank's download mark where it is. */
export async function readFioPeriod(
  shop: Shop,
  feed: BankFeed,
  from: Day,
  to: Day,
): Promise<Statement> {
  const token = shop.settings[feed.setting];
  if (!(await spendAllowance(shop, FIO_CALLS, token))) throw new FioFailure('tooSoon');
  return parseAnswer(await fetchFioPeriod({ baseUrl: shop.settings['fio.url'], token, from, to }));
}
