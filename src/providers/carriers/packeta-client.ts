import { SaxesParser } from 'saxes';
import { toMajor } from '../../common/money';
import type { ParcelState } from '../../common/parcels';
import { type ServiceFault, quoting } from '../../common/service-faults';
import { type XmlTree, writeXml } from '../../common/xml-text';
import { ServiceFailure, requestService } from '../http';
import {
  type Carrier,
  CarrierRefusal,
  type Consignment,
  type PacketOutcome,
  type ParcelNews,
  codInMajor,
  isPdf,
} from './carrier';
import { splitHouseNumber } from './house-number';

export interface PacketaAccount {
  url: string;
  password: string;
  sender: string;
  labelFormat: string;
}

const SERVICE = 'Packeta';

/** Any other code is a step on the way: 12, "collected", means by the carrier. */
const STATES: Record<string, ParcelState | undefined> = {
  1: 'announced',
  5: 'ready',
  7: 'delivered',
  9: 'returning',
  10: 'returned',
  11: 'cancelled',
  17: 'returning',
  18: 'returning',
  19: 'returning',
  20: 'returning',
  21: 'returning',
  22: 'returning',
};
const UNKNOWN_PACKET = '999';
const LONGEST_NAME = 32;
/** Packeta numbers its delivery to an address as it does a pickup point. */
const HOME_DELIVERY = { sk: 131, cz: 106 };

/** The texts of the elements at a path under the root, such as `result/id`. */
type Answer = (path: string) => string[];

function readAnswer(xml: string): Answer {
  const parser = new SaxesParser();
  const open: { name: string; text: string }[] = [];
  const texts = new Map<string, string[]>();
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on('error', () => {
    throw new ServiceFailure(SERVICE, 'an unreadable answer');
  });
  parser.on('opentag', ({ name }) => void open.push({ name, text: '' }));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const path = open
      .slice(1)
      .map(({ name }) => name)
      .join('/');
    texts.set(path, [...(texts.get(path) ?? []), open.pop()?.text.trim() ?? '']);
  });
  parser.write(xml.trim()).close();
  return (path) => texts.get(path) ?? [];
}

const FAULTS: Record<string, ServiceFault | undefined> = {
  IncorrectApiPasswordFault: 'wrong API password',
  SenderNotExists: 'an unknown sender',
  PacketIdFault: 'an unknown packet',
  PacketIdsFault: 'an unknown packet',
  CancelNotAllowedFault: 'the packet can no longer be cancelled',
};

const FIELD_FAULTS = [
  [/^addressId$/, 'a wrong or closed pickup point'],
  [/^(street|houseNumber|city|zip)$/, 'a wrong address of the recipient'],
  [/^eshop/, 'an unknown sender'],
  [/^(name|surname|company|email|phone)$/, 'a wrong name or contact of the recipient'],
  [/^(cod|currency)$/, 'a wrong amount or currency of the cash on delivery'],
  [/^(weight|value)$/, 'a wrong weight or value'],
] as const;

function faultOf(answer: Answer): ServiceFault {
  const known = FAULTS[answer('fault').join()];
  if (known) return known;
  const names = answer('detail/attributes/fault/name');
  const fields = answer('detail/attributes/fault/fault').map(
    (fault, index) => `${names[index]}: ${fault}`,
  );
  const [, fault] = FIELD_FAULTS.find(([pattern]) => pattern.test(names[0] ?? '')) ?? [];
  const words = fields.join('; ') || answer('string').join() || answer('fault').join();
  return quoting(fault ?? 'wrong details of the parcel', words);
}

async function call(account: PacketaAccount, method: string, fields: XmlTree): Promise<Answer> {
  const { body, status } = await requestService(SERVICE, account.url, {
    method: 'POST',
    headers: { 'content-type': 'text/xml; charset=utf-8' },
    body: writeXml({ [method]: { apiPassword: account.password, ...fields } }),
  });
  const answer = readAnswer(body.toString());
  const [verdict] = answer('status');
  if (verdict === 'fault') throw new CarrierRefusal(faultOf(answer));
  if (verdict !== 'ok') throw new ServiceFailure(SERVICE, `HTTP ${status} without a result`);
  return answer;
}

/** Packeta refuses the whole packet over a long name, or one with any other punctuation. */
function fitName(name: string): string {
  const plain = name
    .normalize()
    .replace(/[’´`]/g, "'")
    .replace(/[^\p{L}\p{N},.'&()-]+/gu, ' ');
  return [...plain.trim()].slice(0, LONGEST_NAME).join('').trim();
}

function destinationOf({ address, pointCode }: Consignment): XmlTree {
  if (pointCode) return { addressId: pointCode };
  const { street, number, suffix } = splitHouseNumber(address.street, address.town);
  return {
    addressId: HOME_DELIVERY[address.country],
    street,
    houseNumber: number + suffix || undefined,
    city: address.town,
    zip: address.zip.replace(/\s/g, ''),
  };
}

async function createPacket(account: PacketaAccount, parcel: Consignment): Promise<PacketOutcome> {
  const packetAttributes = {
    number: parcel.reference,
    name: fitName(parcel.address.firstName),
    surname: fitName(parcel.address.lastName),
    company: fitName(parcel.address.companyName) || undefined,
    email: parcel.email,
    phone: parcel.phone,
    ...destinationOf(parcel),
    currency: parcel.currency,
    cod: codInMajor(parcel),
    value: toMajor(parcel.value),
    weight: parcel.weightGrams / 1000,
    eshop: account.sender,
  };
  try {
    const [id] = (await call(account, 'createPacket', { packetAttributes }))('result/id');
    if (!id) throw new ServiceFailure(SERVICE, 'the answer names no packet');
    return { id, barcode: `Z${id}` };
  } catch (error) {
    if (error instanceof CarrierRefusal) return { refusal: error.fault };
    throw error;
  }
}

async function track(account: PacketaAccount, barcode: string): Promise<ParcelNews | undefined> {
  const packetId = barcode.replace(/^Z|\s/gi, '');
  if (!/^\d+$/.test(packetId)) return undefined;
  try {
    const answer = await call(account, 'packetStatus', { packetId });
    const [code = UNKNOWN_PACKET] = answer('result/statusCode');
    if (code === UNKNOWN_PACKET) return undefined;
    const state = STATES[code] ?? 'transit';
    const isReturning = /^(1|true)$/.test(answer('result/isReturning').join());
    return {
      state: isReturning && state !== 'returned' ? 'returning' : state,
      text: answer('result/statusText').join(),
    };
  } catch (error) {
    if (error instanceof CarrierRefusal && error.fault === 'an unknown packet') return undefined;
    throw error;
  }
}

export function packetaCarrier(account: PacketaAccount): Carrier {
  return {
    name: 'packeta',
    batchSize: 1,
    async create(consignments) {
      const outcomes = new Map<string, PacketOutcome>();
      for (const parcel of consignments) {
        outcomes.set(parcel.reference, await createPacket(account, parcel));
      }
      return { outcomes };
    },
    async labels(ids) {
      const fields = { packetIds: { id: ids }, format: account.labelFormat, offset: 0 };
      const answer = await call(account, 'packetsLabelsPdf', fields);
      const pdf = Buffer.from(answer('result').join(), 'base64');
      if (!isPdf(pdf)) throw new ServiceFailure(SERVICE, 'the labels are no PDF');
      return pdf;
    },
    async cancel(packetId) {
      await call(account, 'cancelPacket', { packetId });
    },
    // Packeta's own shop plug-ins check a sender with this call.
    async verify() {
      await call(account, 'senderGetReturnRouting', { senderLabel: account.sender });
    },
    track: (barcode) => track(account, barcode),
  };
}
