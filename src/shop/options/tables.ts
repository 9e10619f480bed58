import type { Table } from '../../platform/database';
import type { SurchargedRow } from '../catalog';

export interface OptionRow extends SurchargedRow {
  required: boolean;
  /** Of a typed text; null for an option with choices. */
  max_length: number | null;
}

export interface ChoiceRow extends SurchargedRow {
  option_id: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    options: Table<OptionRow, 'id' | 'position' | 'required'>;
    option_choices: Table<ChoiceRow, 'id' | 'position'>;
  }
}
