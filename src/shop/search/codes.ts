import { indexBy } from '../../common/lists';
import { fold } from '../../common/text';
import { marksFor, selectRows } from '../../platform/database';
import type { Shop } from '../shop';
import type { Member } from './families';
import { compact } from './words';

export interface CodeRow {
  /** Letters and digits, or `#` and the product's id. */
  code: string;
  product_id: number;
  family_id: number;
  /** Folded, with its punctuation. */
  written: string;
}

const MOST_EXACT_MATCHES = 100;

export function codeRowsOf(member: Member, familyId: number): CodeRow[] {
  const owner = { product_id: member.id, family_id: familyId };
  const codes = member.codes.map((code) => ({ code: compact(code), written: fold(code) }));
  return [...codes, { code: `#${member.id}`, written: '' }]
    .filter(({ code }) => code !== '')
    .map((code) => ({ ...owner, ...code }));
}

/** The code as it was typed, then the same with other punctuation, then the id. */
export async function findByCode({ db }: Shop, text: string): Promise<CodeRow[]> {
  const id = /^#?(\d+)$/.exec(text)?.[1];
  const codes = id ? [compact(text), `#${id}`] : [compact(text)];
  const rows = await selectRows<CodeRow>(
    db,
    `select * from search_codes where code in (${marksFor(codes)})
    order by case written when ? then 0 when '' then 2 else 1 end, product_id
    limit ${MOST_EXACT_MATCHES}`,
    [...codes, fold(text)],
  );
  return [...indexBy(rows, (row) => row.product_id).values()];
}
