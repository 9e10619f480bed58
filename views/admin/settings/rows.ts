import type { FormValues } from '../../../src/common/forms';

/** A table's fields are named `table_0_from`, `table_0_price` and so on. Every row has a `from`. */
export function rowNames(values: FormValues, table: string): string[] {
  const names: string[] = [];
  while (`${table}_${names.length}_from` in values) names.push(`${table}_${names.length}`);
  return names;
}
