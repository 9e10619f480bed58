import sharp from 'sharp';
import { loadOffers, viewerOf } from '../../../src/shop/catalog';

export const ADMIN = { roles: ['ROLE_ADMIN'] };

/** Opens a back-office page and saves its form with these fields changed. */
export async function save(staff, path, changes = {}) {
  return staff.submit(await staff.get(`/en/admin/${path}`), '#edit', changes);
}

export function idOf(page): number {
  return Number(/(\d+)$/.exec(page.path)?.[1] ?? `no id: ${page.words('.error-summary')}`);
}

export async function offerOf(shop, id, language = 'sk', roles = []) {
  const [offer] = await loadOffers(await shop.open(), viewerOf(language as never, roles), [id]);
  return offer;
}

export async function priceOf(shop, id, language = 'sk') {
  return (await offerOf(shop, id, language)).price.amount;
}

export async function lastLogged(shop) {
  return (await shop.db('staff_log').orderBy('id', 'desc').first()).detail;
}

export function squareOf(background: string): Promise<Buffer> {
  return sharp({ create: { width: 40, height: 40, channels: 3, background } })
    .png()
    .toBuffer();
}
