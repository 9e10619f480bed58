import {
  CARRIERS,
  type Carrier,
  type KnownCarrier,
  type Sender,
  type Tracker,
} from '../../providers/carriers';
import type { OrderRow } from '../orders';
import { type Settings, isSetUp } from '../settings';
import { enabledCompanies } from '../shipping';
import type { Shop } from '../shop';
import { pretendCarrier } from './pretend-carrier';

type Route = Pick<OrderRow, 'company'>;

function descriptorOf({ company }: Route): KnownCarrier | undefined {
  return CARRIERS.find(({ companies }) => company !== null && company in companies);
}

export function goesByPost(route: Route): boolean {
  return descriptorOf(route)?.name === 'post';
}

/** The carrier's public page for an order's parcel. The owner's own deliveries have none. */
export function trackingUrl(order: OrderRow, trackingNumber: string): string | undefined {
  const pages = order.company === null ? undefined : descriptorOf(order)?.companies[order.company];
  const number = trackingNumber.replace(/\s/g, '');
  if (!pages || !number) return undefined;
  return pages[order.delivery_address.country] + encodeURIComponent(number);
}

export function senderOf(settings: Settings): Sender {
  return {
    name: settings['company.name'] || settings['shop.name'],
    street: settings['company.street'],
    town: settings['company.town'],
    zip: settings['company.zip'],
    email: settings['shop.email'],
    phone: settings['shop.phone'].replace(/\s/g, ''),
  };
}

function configured(settings: Settings, name: string): KnownCarrier | undefined {
  return CARRIERS.find((carrier) => carrier.name === name && isSetUp(settings, carrier));
}

export function lacksSender(settings: Settings, name: string): boolean {
  const key = configured(settings, name)?.senderSetting;
  return key !== undefined && settings[key] === '';
}

/** Nothing until the owner has set the carrier up. */
export function openCarrier(shop: Shop, name: string): Carrier | undefined {
  const { settings } = shop;
  if (name === 'pretend' && settings['shop.demo']) return pretendCarrier(shop);
  const [service = '', line] = name.split('-');
  return configured(settings, service)?.open?.(settings, senderOf(settings), line);
}

export function carrierOf(shop: Shop, route: Route): Carrier | undefined {
  const carrier = descriptorOf(route);
  if (!carrier?.open || route.company === null) return undefined;
  const line = carrier.lineOf?.(route.company);
  const name = line ? `${carrier.name}-${line}` : carrier.name;
  return openCarrier(shop, name) ?? openCarrier(shop, 'pretend');
}

export function missingCarriers({ settings }: Shop): string[] {
  return CARRIERS.filter((carrier) => !isSetUp(settings, carrier))
    .filter((carrier) => enabledCompanies(settings, carrier).length > 0)
    .map(({ name }) => name);
}

export function trackerOf(shop: Shop, route: Route): Tracker | undefined {
  return descriptorOf(route)?.openTracker?.(shop.settings) ?? carrierOf(shop, route);
}
