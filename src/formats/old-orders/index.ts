import type { Source } from '../source';
import type { ColumnMap } from '../tables';
import { openOrderTable } from './table';
import type { OldOrdersFile } from './types';
import { openOrderXml } from './xml';

export type { OldOrdersFile, OrderPiece } from './types';

/** Shoptet's export of orders, or nothing when the file is something else. */
export function openOldOrders(
  source: Source,
  options: { currency?: string; map?: ColumnMap },
): OldOrdersFile | undefined {
  return openOrderXml(source, options) ?? openOrderTable(source, options);
}
