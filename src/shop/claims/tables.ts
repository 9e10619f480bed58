import type { Language } from '../../common/markets';
import type { Table } from '../../platform/database';
import type { Claim, ClaimTypeText, Withdrawal } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    claim_types: Table<{ id: number; preset: string; active: boolean }, 'id' | 'preset' | 'active'>;
    claim_type_texts: Table<
      ClaimTypeText & { claim_type_id: number; language: Language },
      'name' | 'description' | 'success' | 'fail'
    >;
    claims: Table<Claim, 'id' | 'note' | 'iban' | 'answer' | 'refund' | 'type_name'>;
    withdrawals: Table<
      Withdrawal,
      'id' | 'note' | 'iban' | 'answer' | 'refund' | 'name' | 'email' | 'is_late'
    >;
  }
}
