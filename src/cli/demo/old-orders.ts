import { HOUR, addDays, dayOf, startOfDay } from '../../common/dates';
import { scale } from '../../common/money';
import type { OldLine } from '../../common/old-orders';
import { storeOldOrders } from '../../shop/old-orders';
import { DEMO_PEOPLE } from './accounts';
import { type DemoStep, lookUp } from './demo';

const DAYS_AGO = 420;

function lineOf(
  line: Pick<OldLine, 'kind' | 'code' | 'name' | 'quantity'>,
  total: number,
): OldLine {
  return { ...line, variant: '', unit: 'ks', total, net_total: scale(total, 100, 123) };
}

export const addOldOrders: DemoStep = async (shop, demo) => {
  const { email, firstName, lastName } = DEMO_PEOPLE.ROLE_CONSUMER;
  const name = `${firstName} ${lastName}`;
  const day = addDays(dayOf(shop.clock.now()), -DAYS_AGO);
  const [code = ''] = await shop
    .db('products')
    .where({ id: lookUp(demo.products, 'scarf-kit') })
    .pluck('code');
  await storeOldOrders(shop, [
    {
      code: `${day.slice(0, 4)}000418`,
      day,
      placed_at: startOfDay(day) + 10 * HOUR,
      status: 'Vybavená',
      is_cancelled: false,
      currency: 'EUR',
      total: null,
      net_total: null,
      email,
      name,
      details: { billing: [name, 'Hlavná 12', '917 01 Trnava'] },
      lines: [
        lineOf({ kind: 'goods', code, name: 'Sada na pletenie šálu', quantity: 1 }, 2190),
        lineOf({ kind: 'shipping', code: 'SHIPPING4', name: 'Kuriér', quantity: 1 }, 390),
      ],
    },
  ]);
};
