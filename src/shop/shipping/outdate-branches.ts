import type { Shop } from '../shop';

/** The carrier's next refresh then runs, however recent the last one was. */
export async function outdateBranches({ db }: Shop, company: number): Promise<void> {
  await db('branch_refreshes').where({ company }).delete();
}
