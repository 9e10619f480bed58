import { COMPANY } from '../../common/delivery';
import {
  type Carrier,
  type CarrierName,
  type Sender,
  type Tracker,
  glsCarrier,
  packetaCarrier,
  postTracker,
} from '../../providers/carriers';
import type { OrderRow } from '../orders';
import type { Settings } from '../settings';
import type { Shop } from '../shop';
import { pretendCarrier } from './pretend-carrier';

type Route = Pick<OrderRow, 'company'>;

const CARRIERS = new Map<number | null, CarrierName>([
  [COMPANY.packeta, 'packeta'],
  [COMPANY.courier, 'gls'],
  [COMPANY.glsPoint, 'gls'],
]);

const POST_COMPANIES: (number | null)[] = [
  COMPANY.post,
  COMPANY.expressCourier,
  COMPANY.postOffice,
];

export function goesByPost({ company }: Route): boolean {
  return POST_COMPANIES.includes(company);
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

/** Without it no packet is made, while those that exist are still printed, tracked and cancelled. */
export function lacksPacketaSender(settings: Settings): boolean {
  return settings['carriers.packeta_password'] !== '' && settings['carriers.packeta_sender'] === '';
}

function openPacketa(settings: Settings): Carrier | undefined {
  const account = {
    url: settings['carriers.packeta_url'],
    password: settings['carriers.packeta_password'],
    sender: settings['carriers.packeta_sender'],
    labelFormat: settings['carriers.packeta_label'],
  };
  return account.password ? packetaCarrier(account) : undefined;
}

function openGls(settings: Settings): Carrier | undefined {
  const account = {
    url: settings['carriers.gls_url'],
    username: settings['carriers.gls_username'],
    password: settings['carriers.gls_password'],
    clientNumber: settings['carriers.gls_client_number'],
    labelFormat: settings['carriers.gls_label'],
    sender: senderOf(settings),
  };
  const isSetUp = account.username && account.password && account.clientNumber;
  return isSetUp ? glsCarrier(account) : undefined;
}

/** Nothing until the owner has set the carrier up. */
export function openCarrier(shop: Shop, name: CarrierName): Carrier | undefined {
  if (name === 'packeta') return openPacketa(shop.settings);
  if (name === 'gls') return openGls(shop.settings);
  return shop.settings['shop.demo'] ? pretendCarrier(shop) : undefined;
}

export function carrierOf(shop: Shop, { company }: Route): Carrier | undefined {
  const name = CARRIERS.get(company);
  return name && (openCarrier(shop, name) ?? openCarrier(shop, 'pretend'));
}

export function missingCarriers(shop: Shop): CarrierName[] {
  return (['packeta', 'gls'] as const).filter((name) => !openCarrier(shop, name));
}

export function trackerOf(shop: Shop, route: Route): Tracker | undefined {
  if (!goesByPost(route)) return carrierOf(shop, route);
  const { settings } = shop;
  return settings['carriers.post_tracking']
    ? postTracker(settings['carriers.post_url'])
    : undefined;
}
