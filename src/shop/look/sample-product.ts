import type { Shop } from '../shop';

/** A product's page to try a look on. */
export async function sampleProductId({ db }: Shop): Promise<number | undefined> {
  const shown = db('products').where({ visible: true }).whereNull('parent_id');
  return (await shown.orderBy('id').first('id'))?.id;
}
