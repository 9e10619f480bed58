import { say } from '../../../common/phrases';
import { found } from '../../../common/refusal';
import type { RowFault } from '../../../formats/faults';
import { type BankLine, findLine } from '../../../shop/bank';
import { type StaffAction, loggedIds } from '../../../shop/staff';
import { type Visit, idParam } from '../../core/visit';

export const PATH = '/admin/bank';

export async function lineOf(visit: Visit): Promise<BankLine> {
  return found(await findLine(visit.shop, idParam(visit)));
}

export function logged(visit: Visit, action: string, detail?: string): StaffAction {
  const id = idParam(visit);
  return {
    action: `admin-bank.log.${action}`,
    subject: loggedIds(id),
    detail,
    path: `${PATH}/${id}`,
  };
}

export function describeFault({ t }: Visit, { row, column, cause }: RowFault): string {
  return t('admin-bank.row.fault', { row, column, cause: say(t, cause) });
}
