/** E-commerce events in the shape of Google Analytics 4. Amounts are major units. */
import { sum, toMajor, toMinor } from './money';
import { amountOf } from './quantities';

export interface AnalyticsItem {
  item_id: string;
  item_name: string;
  price: number;
  quantity: number;
  discount?: number;
}

export interface AnalyticsEvent {
  event: string;
  ecommerce: { currency: string; items: AnalyticsItem[] } & Record<string, unknown>;
}

export function valuedEvent(
  event: string,
  currency: string,
  items: AnalyticsItem[],
): AnalyticsEvent {
  const value = toMajor(sum(items.map((item) => amountOf(toMinor(item.price), item.quantity))));
  return { event, ecommerce: { currency, value, items } };
}
