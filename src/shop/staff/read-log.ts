import type { Instant } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import type { Translate } from '../../common/phrases';
import { fold } from '../../common/text';
import { containsPattern } from '../../platform/database';
import { foldedSql, readListPage, searchedWords } from '../../platform/database/listing';
import type { Shop } from '../shop';

export interface LogEntry {
  /** Null for a command, and after the account was erased. */
  email: string | null;
  action: string;
  subject: string;
  detail: string;
  path: string;
  createdAt: Instant;
}

/** Actions are stored as keys, so a word also finds those whose translation holds it. */
export async function listStaffLog(
  { db }: Shop,
  list: ListQuery,
  t: Translate,
): Promise<Paged<LogEntry>> {
  const query = db('staff_log')
    .leftJoin('accounts', 'accounts.id', 'staff_id')
    .select('email', 'action', 'subject', 'detail', 'path', 'staff_log.created_at as createdAt');
  const words = searchedWords(list.search);
  const actions =
    words.length > 0 ? await db('staff_log').distinct().pluck<string[]>('action') : [];
  for (const word of words) {
    void query.where((either) => {
      void either.whereIn(
        'action',
        actions.filter((action) => fold(t(action)).includes(word)),
      );
      for (const column of ["coalesce(email, '')", 'subject', 'detail']) {
        void either.orWhereRaw(`${foldedSql(query, column)} like ? escape '\\'`, [
          containsPattern(word),
        ]);
      }
    });
  }
  return readListPage(query, list, {
    sorts: { time: 'staff_log.id', email: 'email' },
    order: 'staff_log.id desc',
  });
}
