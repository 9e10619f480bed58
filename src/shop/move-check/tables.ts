import type { Table } from '../../platform/database';
import type { MoveCheck, MoveLine } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    move_checks: Table<MoveCheck, 'id'>;
    move_lines: Table<MoveLine, 'id' | 'target'>;
  }
}
