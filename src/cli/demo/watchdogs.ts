import { toThousandths } from '../../common/quantities';
import { randomToken } from '../../platform/tokens';
import type { Shop } from '../../shop/shop';

/** Two people wait for each sold-out product. They are stored directly, so no mail goes out. */
export async function addWatchdogs({ db, clock }: Shop): Promise<void> {
  const soldOut = await db('stock_levels').where({ quantity: 0 }).pluck('product_id');
  for (const productId of soldOut) {
    const waiting = ['eva', 'marek'].map((name) => ({
      product_id: productId,
      email: `${name}@posta.example`,
      language: 'sk' as const,
      tier: 'retail' as const,
      min_stock: toThousandths(1),
      token_hash: randomToken(),
      confirmed_at: clock.now(),
      created_at: clock.now(),
    }));
    await db('watchdogs').insert(waiting);
  }
}
