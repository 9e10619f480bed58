import { type Refusal, conflict } from '../../common/refusal';
import type { Supply } from './backorders';
import type { ProductRow } from './types';

type Availability = ProductRow['availability'];

export const NO_SUPPLY: Supply = {
  stock: 0,
  stockUse: [],
  leadDays: 0,
  onHand: 0,
  backorderUse: [],
};

/**
 * Leaves out the discontinued members of a family, unless it has no others. `above` is what the
 * product and its parent say: when either is discontinued, no variant stays on sale.
 */
export function stillSold<Member extends { availability: Availability }>(
  members: Member[],
  above: (Availability | null | undefined)[],
): { members: Member[]; isDiscontinued: boolean } {
  const sold = members.filter((member) => member.availability !== 'discontinued');
  const isDiscontinued =
    above.includes('discontinued') || (members.length > 0 && sold.length === 0);
  return { members: isDiscontinued ? members : sold, isDiscontinued };
}

export function discontinued({ name }: { name: string }): Refusal {
  return conflict('discontinued', {
    key: 'catalog.product.discontinued.refusal',
    values: { name },
  });
}
