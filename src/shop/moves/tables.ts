import type { Table } from '../../platform/database';
import type { Move } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    moves: Table<Move, 'id' | 'round' | 'attempts' | 'fetches_pictures'>;
  }
}
