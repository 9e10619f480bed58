import { checkBooks } from '../../src/shop/books';
import { IBAN } from '../support/orders';
import { useShop } from '../support/shop';
import { createWalk, stockShop } from './walk';

const SEED = Number(process.env.WALK_SEED ?? 20_260_310);
const ROUNDS = Number(process.env.WALK_ROUNDS ?? 20);

const shop = useShop({ settings: { 'bank.iban': IBAN, 'invoices.first_number': 731 } });

test(
  'the books agree through a random history, also while it is being made',
  async () => {
    const { step, done, kinds } = createWalk(shop, await stockShop(shop), SEED);
    async function takeSteps() {
      for (let count = 0; count < 12; count += 1) await step();
    }
    for (let round = 0; round < ROUNDS; round += 1) {
      const [meanwhile] = await Promise.all([checkBooks(await shop.open()), takeSteps()]);
      expect(meanwhile).toEqual([]);
    }
    expect(await checkBooks(await shop.open())).toEqual([]);
    expect(Object.keys(done).sort()).toEqual(kinds.sort());
  },
  ROUNDS * 5000,
);
