import type { Day } from '../../common/dates';
import type { Table } from '../../platform/database';
import type { Origin } from './marks';
import type { Dimension, Sum } from './sums';

declare module 'knex/types/tables' {
  interface Tables {
    report_days: Table<{
      origin: Origin;
      dimension: Dimension;
      day: Day;
      mark: string;
      sums: Sum[];
    }>;
  }
}
