import type { Shop } from '../shop';

export async function indexProducts(_shop: Shop, _ids: number[]): Promise<void> {}
