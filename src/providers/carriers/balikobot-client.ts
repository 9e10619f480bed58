import { z } from 'zod';
import { fullName } from '../../common/addresses';
import { COMPANY } from '../../common/delivery';
import { toMajor } from '../../common/money';
import type { ParcelState } from '../../common/parcels';
import { quoting } from '../../common/service-faults';
import { ServiceFailure, requestService } from '../http';
import {
  BadDetails,
  type BalikobotAccount,
  SERVICE,
  callBalikobot,
  ownFileUrl,
} from './balikobot-api';
import { BALIKOBOT_SERVICES } from './balikobot-services';
import {
  type Carrier,
  CarrierRefusal,
  type Consignment,
  type PacketOutcome,
  type ParcelNews,
  codInMajor,
  isPdf,
} from './carrier';

/** One carrier of an account. */
export interface BalikobotLine extends BalikobotAccount {
  carrier: string;
  /** Česká pošta prices a parcel by its size, unless the contract goes by weight. */
  postSize?: string;
}

/** Any other code is a step on the way, or a hitch on it. */
const STATES: Record<string, ParcelState | undefined> = {
  '-1': 'announced',
  '1.1': 'delivered',
  '1.2': 'delivered',
  '2.3': 'ready',
  '2.4': 'returning',
  '3.1': 'cancelled',
  '3.2': 'returning',
  '3.3': 'cancelled',
  '4': 'returned',
  // The cash on delivery has been paid out.
  '5': 'delivered',
};

const idText = z.union([z.string().min(1), z.number()]).transform(String);
const done = z.object({ status: z.coerce.number() });
const added = z.object({
  packages: z.tuple([z.object({ package_id: idText, carrier_id: idText })]),
});
const labelled = z.object({ labels_url: z.string() });
const ordered = z.object({ order_id: idText, handover_url: z.string().nullish() });
const waiting = z.object({ packages: z.array(z.object({ package_id: idText })).default([]) });
const identity = z.object({ live_account: z.coerce.boolean() });
const offered = z.object({ service_types: z.array(z.object({ service_type: idText })) });
const step = z.object({
  date: z.string().nullish(),
  name: z.string().nullish(),
  type: z.string().nullish(),
  status_id_v2: z.coerce.number(),
});
const tracked = z.object({ packages: z.tuple([z.object({ states: z.array(step).nullish() })]) });

function isRefusedAs(error: unknown, ...faults: CarrierRefusal['fault'][]): boolean {
  return error instanceof CarrierRefusal && faults.includes(error.fault);
}

function packageOf(line: BalikobotLine, parcel: Consignment): object {
  const { address, company, currency, pointCode } = parcel;
  return {
    eid: parcel.requestKey,
    real_order_id: parcel.orderNumber,
    service_type: BALIKOBOT_SERVICES[company]?.types[address.country],
    services: company === COMPANY.czechPost ? line.postSize : undefined,
    branch_id: company === COMPANY.pplPoint ? pointCode?.replace(/^KM/, '') : pointCode,
    rec_name: fullName(address),
    rec_firm: address.companyName || undefined,
    rec_street: address.street,
    rec_city: address.town,
    rec_zip: address.zip.replace(/\s/g, ''),
    rec_country: address.country.toUpperCase(),
    rec_email: parcel.email || undefined,
    rec_phone: parcel.phone || undefined,
    weight: parcel.weightGrams / 1000,
    price: toMajor(parcel.value),
    ins_currency: currency,
    // Some carriers check the currency even when there is nothing to collect.
    cod_currency: currency,
    ...(parcel.cod > 0 && { cod_price: codInMajor(parcel), vs: parcel.orderNumber }),
    return_full_errors: true,
  };
}

/** An `eid` that Balíkobot knows already gives the packet that was made for it. */
async function add(line: BalikobotLine, parcel: Consignment): Promise<PacketOutcome> {
  try {
    const fields = { packages: [packageOf(line, parcel)] };
    const [made] = (await callBalikobot(line, `${line.carrier}/add`, added, fields)).packages;
    return { id: made.package_id, barcode: made.carrier_id };
  } catch (error) {
    if (error instanceof BadDetails) return { refusal: error.fault };
    throw error;
  }
}

async function labels(line: BalikobotLine, ids: string[]): Promise<Buffer> {
  const answer = await callBalikobot(line, `${line.carrier}/labels`, labelled, {
    package_ids: ids,
  });
  const url = ownFileUrl(line, answer.labels_url);
  if (!url) throw new ServiceFailure(SERVICE, 'an unexpected answer');
  const { body } = await requestService(SERVICE, url, { redirect: 'error' });
  if (!isPdf(body)) throw new ServiceFailure(SERVICE, 'the labels are no PDF');
  return body;
}

async function cancel(line: BalikobotLine, id: string): Promise<void> {
  await callBalikobot(line, `${line.carrier}/drop`, done, { package_ids: [id] });
}

async function order(line: BalikobotLine, ids: string[]): Promise<string | undefined> {
  const answer = await callBalikobot(line, `${line.carrier}/order`, ordered, { package_ids: ids });
  return ownFileUrl(line, answer.handover_url ?? '');
}

/** One packet that is no longer waiting, as after a lost answer, has the whole list refused. */
async function handOver(line: BalikobotLine, ids: string[]): Promise<string | undefined> {
  try {
    return await order(line, ids);
  } catch (error) {
    if (!isRefusedAs(error, 'the packet has been handed over already', 'an unknown packet')) {
      throw error;
    }
    const { packages } = await callBalikobot(line, `${line.carrier}/overview`, waiting);
    const rest = packages.map((each) => each.package_id).filter((id) => ids.includes(id));
    return rest.length > 0 ? order(line, rest) : undefined;
  }
}

function newsOf(history: z.infer<typeof step>[]): ParcelNews | undefined {
  const steps = history
    .filter(({ type }) => type !== 'notification')
    .sort((one, other) => (other.date ?? '').localeCompare(one.date ?? ''))
    .map((each) => ({ state: STATES[each.status_id_v2] ?? 'transit', text: each.name ?? '' }));
  const [last] = steps;
  if (!last) return undefined;
  const has = (state: ParcelState): boolean => steps.some((each) => each.state === state);
  // A parcel that was sent back can end as "delivered" too: to the shop.
  if (has('returned') || (has('returning') && last.state === 'delivered')) {
    return { ...last, state: 'returned' };
  }
  return has('returning') ? { ...last, state: 'returning' } : last;
}

async function track(line: BalikobotLine, barcode: string): Promise<ParcelNews | undefined> {
  const fields = { carrier_ids: [barcode.replace(/\s/g, '')] };
  try {
    const { packages } = await callBalikobot(line, `v2/${line.carrier}/track`, tracked, fields);
    return newsOf(packages[0].states ?? []);
  } catch (error) {
    if (error instanceof BadDetails || isRefusedAs(error, 'an unknown packet')) return undefined;
    throw error;
  }
}

async function verifyCompany(account: BalikobotAccount, company: number): Promise<void> {
  const { carrier, types } = BALIKOBOT_SERVICES[company] ?? {};
  if (!types) return;
  const answer = await callBalikobot(account, `${carrier}/services`, offered).catch((error) => {
    if (!isRefusedAs(error, 'the account lacks this carrier')) throw error;
    return { service_types: [] };
  });
  const known = answer.service_types.map((each) => each.service_type);
  const missing = Object.values(types).find((type) => !known.includes(type));
  if (missing) {
    throw new CarrierRefusal(quoting('the account lacks this carrier', `${carrier} ${missing}`));
  }
}

async function verify(account: BalikobotAccount, companies: number[]): Promise<void> {
  const { live_account: isLive } = await callBalikobot(account, 'info/whoami', identity);
  if (!isLive) throw new CarrierRefusal('the keys are for testing only');
  await Promise.all(companies.map((company) => verifyCompany(account, company)));
}

export function balikobotCarrier(line: BalikobotLine): Carrier {
  return {
    name: `balikobot-${line.carrier}`,
    // One bad package would have all the others refused with it.
    batchSize: 1,
    isRepeatable: true,
    async create(consignments) {
      const outcomes = new Map<string, PacketOutcome>();
      for (const parcel of consignments) outcomes.set(parcel.reference, await add(line, parcel));
      return { outcomes };
    },
    labels: (ids) => labels(line, ids),
    cancel: (id) => cancel(line, id),
    handOver: (ids) => handOver(line, ids),
    track: (barcode) => track(line, barcode),
    verify: (_now, companies = []) => verify(line, companies),
  };
}
