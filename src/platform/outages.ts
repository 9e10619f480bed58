import { isBusy } from './database/busy';
import { isUnreachable } from './database/knex-internals';

/** A fault of the machine and not of the code: the same work succeeds once it has passed. */
export type Outage = 'busy' | 'disk' | 'database';

/** From the system, from SQLite, and PostgreSQL's `disk_full`. */
const DISK_CODE = /^(ENOSPC|EDQUOT|EFBIG|EROFS|SQLITE_(FULL|IOERR.*|READONLY.*)|53100)$/;

export function outageOf(error: unknown): Outage | undefined {
  const { code, name, cause } = Object(error) as { code?: unknown; name?: string; cause?: unknown };
  if (DISK_CODE.test(String(code))) return 'disk';
  if (isUnreachable(error)) return 'database';
  // Knex times out when every connection stays taken.
  if (isBusy(error) || name === 'KnexTimeoutError') return 'busy';
  return cause ? outageOf(cause) : undefined;
}
