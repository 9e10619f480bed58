import type { Shop } from '../../shop/shop';

/** What a command that is meant for a real shop says when it meets the demo. */
export function describeDemo({ env }: Pick<Shop, 'env'>): string {
  const place = env.databaseUrl ? 'The database' : env.dataDir;
  return (
    `${place} holds the demo shop, where anyone can mark an order as paid. ` +
    'Never sell from it: make your own shop with "jarmok init" in an empty place.'
  );
}
