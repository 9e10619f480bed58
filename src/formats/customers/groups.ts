import { fold } from '../../common/text';
import { MAIN_LIST } from '../catalog/shoptet-xml-lists';
import { parseName } from '../catalog/values';
import type { CustomerRow } from './columns';

/** The groups that every customer of Shoptet or PrestaShop is in, and those named by an id. */
const EVERYONE =
  /^((koncovy )?zakaznik|zakaznici|maloobchod\w*( zakaznik)?|host|navstevnik|customer|guest|visitor|default|\d+)$/;

/** The name of the customer's price list, or else of their group. Null for retail. */
export function readGroup(row: CustomerRow): string | null | undefined {
  const list = row.read('price_list', parseName) ?? '';
  // PrestaShop lists all the groups that a customer is in.
  const groups = (row.read('group', parseName) ?? '').split(',').map((name) => name.trim());
  const names = [list, ...groups].filter(Boolean);
  if (names.length === 0) return undefined;
  return names.find((name) => !MAIN_LIST.test(fold(name)) && !EVERYONE.test(fold(name))) ?? null;
}
