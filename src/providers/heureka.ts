import { ServiceFailure, below, requestService } from './http';

export interface HeurekaOrder {
  apiKey: string;
  email: string;
  orderId: number;
  productItemIds: string[];
}

export type HeurekaOutcome = 'logged' | 'wrong_key' | 'refused';

/** Only the status is read, because the text of a refusal repeats the key. */
export async function logHeurekaOrder(
  baseUrl: string,
  order: HeurekaOrder,
): Promise<HeurekaOutcome> {
  const { status } = await requestService('Heureka', `${baseUrl}/shop-certification/v2/order/log`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json;charset=utf-8' },
    body: JSON.stringify(order),
  });
  if (status === 200) return 'logged';
  if (status === 401) return 'wrong_key';
  if (status === 400 || status === 415) return 'refused';
  throw new ServiceFailure('Heureka', `HTTP ${status}`);
}

export type ReviewExport = 'review' | 'product-review';

/** Undefined when the key is refused. */
export async function fetchReviewExport(
  baseUrl: string,
  name: ReviewExport,
  key: string,
): Promise<Buffer | undefined> {
  const path = `direct/dotaznik/export-${name}.php?key=${encodeURIComponent(key)}`;
  const { status, body } = await requestService('Heureka', below(baseUrl, path));
  if (status === 200) return body;
  if ([400, 401, 403, 404].includes(status)) return undefined;
  throw new ServiceFailure('Heureka', `HTTP ${status}`);
}
