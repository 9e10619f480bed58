import { createHash } from 'node:crypto';
import { z } from 'zod';
import { fullName } from '../../common/addresses';
import { HOUR, type Instant } from '../../common/dates';
import { toMajor } from '../../common/money';
import type { ParcelState } from '../../common/parcels';
import { type ServiceFault, quoting } from '../../common/service-faults';
import { ServiceFailure, readJsonAnswer, requestService } from '../http';
import {
  type Carrier,
  CarrierRefusal,
  type Consignment,
  type NewPackets,
  type PacketOutcome,
  type ParcelNews,
  type Sender,
  isPdf,
} from './carrier';
import { splitHouseNumber } from './house-number';

export interface GlsAccount {
  url: string;
  username: string;
  password: string;
  clientNumber: string;
  labelFormat: string;
  sender: Sender;
}

const SERVICE = 'GLS';
const TIMEOUT_MS = 60_000;
const VERIFY_TIMEOUT_MS = 15_000;

const ALREADY_PRINTED = 18;
/** A failure to number a parcel, a repeated request or an internal error: one may have been made. */
const UNSURE_ERRORS = [ALREADY_PRINTED, 19, 20, 31, 1000, 1001];
/** A wrong password, an unknown user, or no right to the client number. All come with HTTP 200. */
const ACCOUNT_ERRORS = [-1, 14, 27];

const FAULTS: Record<number, ServiceFault | undefined> = {
  [-1]: 'wrong user name or password',
  14: 'wrong user name or password',
  27: 'no right to this client number',
  48: 'a wrong amount or currency of the cash on delivery',
};

const STATES: Record<number, ParcelState | undefined> = {
  5: 'delivered',
  8: 'ready',
  17: 'returning',
  23: 'returned',
  34: 'returning',
  35: 'returning',
  40: 'returned',
  51: 'announced',
  54: 'ready',
  55: 'ready',
  56: 'ready',
  57: 'returning',
  58: 'delivered',
  92: 'delivered',
  97: 'ready',
};
/** Cash data, a signature and an e-mail: they can follow any step, and the parcel has not moved. */
const NOTES = [52, 93, 99];

function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

const idText = z.union([z.string(), z.number()]).transform(String);
const pdfBytes = z
  .custom<number[] | null>((value) => value === null || Array.isArray(value))
  .optional();
const errors = list(
  z.object({
    ErrorCode: z.number(),
    ErrorDescription: z.string(),
    ClientReferenceList: list(idText),
  }),
);
const printed = z.object({
  Labels: pdfBytes,
  PrintLabelsErrorList: errors,
  PrintLabelsInfoList: list(
    z.object({ ParcelId: idText, ParcelNumber: idText, ClientReference: idText }),
  ),
});
const reprinted = z.object({ Labels: pdfBytes, GetPrintedLabelsErrorList: errors });
const printData = z.object({ Pdfdocument: pdfBytes, GetPrintDataErrorList: errors });
const deleted = z.object({
  DeleteLabelsErrorList: errors,
  SuccessfullyDeletedList: list(z.object({ ParcelId: idText })),
});
const listed = z.object({ GetParcelListErrors: errors });
const tracked = z.object({
  GetParcelStatusErrors: errors,
  ParcelStatusList: list(
    z.object({
      StatusCode: z.coerce.number(),
      StatusDate: z.string().transform((date) => Number(/\d+/.exec(date)?.[0] ?? 0)),
      StatusDescription: z.string().nullish(),
    }),
  ),
});

async function call<Result>(
  account: GlsAccount,
  method: string,
  fields: object,
  schema: z.ZodType<Result>,
  timeoutMs = TIMEOUT_MS,
): Promise<Result> {
  const answer = await requestService(SERVICE, `${account.url}/${method}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    timeoutMs,
    body: JSON.stringify({
      Username: account.username,
      Password: [...createHash('sha512').update(account.password).digest()],
      WebshopEngine: 'Jarmok',
      ...fields,
    }),
  });
  if (answer.status === 401) throw new CarrierRefusal('wrong user name or password');
  return readJsonAnswer(SERVICE, schema, answer);
}

type GlsError = z.infer<typeof errors>[number];

function faultOf({ ErrorCode: code, ErrorDescription: words }: GlsError): ServiceFault {
  const isOutage = UNSURE_ERRORS.includes(code);
  return (
    FAULTS[code] ?? quoting(isOutage ? 'an error of its own' : 'wrong details of the parcel', words)
  );
}

function refuseOnError([error]: GlsError[]): void {
  if (error) throw new CarrierRefusal(faultOf(error));
}

function addressOf(party: Sender, country: string, contactName = party.name): object {
  const { street, number, suffix } = splitHouseNumber(party.street, party.town);
  return {
    Name: party.name,
    Street: street,
    HouseNumber: number || undefined,
    HouseNumberInfo: suffix || undefined,
    City: party.town,
    ZipCode: party.zip.replace(/\s/g, ''),
    CountryIsoCode: country.toUpperCase(),
    ContactName: contactName,
    ContactPhone: party.phone,
    ContactEmail: party.email,
  };
}

function parcelOf(account: GlsAccount, parcel: Consignment): object {
  const { address, email, phone, pointCode, reference } = parcel;
  const recipient = { ...address, name: address.companyName || fullName(address), email, phone };
  return {
    ClientNumber: Number(account.clientNumber),
    ClientReference: reference,
    Count: 1,
    Content: reference,
    ...(parcel.cod > 0 && {
      CODAmount: toMajor(parcel.cod),
      CODReference: reference,
      CODCurrency: parcel.currency,
    }),
    PickupAddress: addressOf(account.sender, 'sk'),
    DeliveryAddress: addressOf(recipient, address.country, fullName(address)),
    ParcelPropertyList: [{ Weight: parcel.weightGrams / 1000 }],
    ServiceList: pointCode ? [{ Code: 'PSD', PSDParameter: { StringValue: pointCode } }] : [],
  };
}

function printing(account: GlsAccount): object {
  return { TypeOfPrinter: account.labelFormat, PrintPosition: 1, ShowPrintDialog: false };
}

/** If some bad parcels made GLS turn the whole list down, the good ones are sent again. */
async function create(account: GlsAccount, parcels: Consignment[]): Promise<NewPackets> {
  const fields = {
    ...printing(account),
    ParcelList: parcels.map((each) => parcelOf(account, each)),
  };
  const answer = await call(account, 'PrintLabels', fields, printed);
  const { PrintLabelsInfoList: made, PrintLabelsErrorList: faults } = answer;
  const refusals = faults.filter((fault) => !UNSURE_ERRORS.includes(fault.ErrorCode));
  const isAllRefused = made.length === 0 && refusals.length === faults.length;
  if (isAllRefused) refuseOnError(refusals.filter((each) => each.ClientReferenceList.length === 0));

  const outcomes = new Map<string, PacketOutcome>();
  for (const error of refusals) {
    for (const reference of error.ClientReferenceList)
      outcomes.set(reference, { refusal: faultOf(error) });
  }
  for (const { ClientReference, ParcelId, ParcelNumber } of made) {
    outcomes.set(ClientReference, { id: ParcelId, barcode: ParcelNumber });
  }
  const rest = parcels.filter((parcel) => !outcomes.has(parcel.reference));
  if (isAllRefused && rest.length > 0 && rest.length < parcels.length) {
    const again = await create(account, rest);
    return { ...again, outcomes: new Map([...outcomes, ...again.outcomes]) };
  }
  const labels = Buffer.from(answer.Labels ?? []);
  return { outcomes, labels: isPdf(labels) ? labels : undefined };
}

async function track(account: GlsAccount, barcode: string): Promise<ParcelNews | undefined> {
  const number = barcode.replace(/\s/g, '');
  if (!/^\d{1,15}$/.test(number)) return undefined;
  const fields = { ParcelNumber: Number(number), ReturnPOD: false, LanguageIsoCode: 'SK' };
  const answer = await call(account, 'GetParcelStatuses', fields, tracked);
  const faults = answer.GetParcelStatusErrors;
  refuseOnError(faults.filter((each) => ACCOUNT_ERRORS.includes(each.ErrorCode)));
  const outage = faults.find((each) => UNSURE_ERRORS.includes(each.ErrorCode));
  if (outage) throw new ServiceFailure(SERVICE, faultOf(outage));
  const steps = answer.ParcelStatusList.filter((each) => !NOTES.includes(each.StatusCode));
  steps.sort((one, other) => other.StatusDate - one.StatusDate);
  // A parcel that was sent back ends as "delivered" too: to the shop.
  const step = steps.find((each) => STATES[each.StatusCode] === 'returned') ?? steps[0];
  return (
    step && { state: STATES[step.StatusCode] ?? 'transit', text: step.StatusDescription ?? '' }
  );
}

/** The data of printed labels may come without their PDF. */
async function recoverLabels(account: GlsAccount, fields: object): Promise<Buffer> {
  const answer = await call(account, 'GetPrintData', fields, printData);
  refuseOnError(answer.GetPrintDataErrorList);
  const pdf = Buffer.from(answer.Pdfdocument ?? []);
  if (!isPdf(pdf)) throw new CarrierRefusal('GLS gives a label only once. Print it in MyGLS.');
  return pdf;
}

async function reprint(account: GlsAccount, ids: string[]): Promise<Buffer> {
  const fields = { ...printing(account), ParcelIdList: ids.map(Number) };
  const answer = await call(account, 'GetPrintedLabels', fields, reprinted);
  const faults = answer.GetPrintedLabelsErrorList;
  if (faults.some((each) => each.ErrorCode === ALREADY_PRINTED))
    return recoverLabels(account, fields);
  refuseOnError(faults);
  const pdf = Buffer.from(answer.Labels ?? []);
  if (!isPdf(pdf)) throw new ServiceFailure(SERVICE, 'the labels are no PDF');
  return pdf;
}

async function cancel(account: GlsAccount, id: string): Promise<void> {
  const answer = await call(account, 'DeleteLabels', { ParcelIdList: [Number(id)] }, deleted);
  refuseOnError(answer.DeleteLabelsErrorList);
  if (!answer.SuccessfullyDeletedList.some(({ ParcelId }) => ParcelId === id))
    throw new ServiceFailure(SERVICE, 'the cancellation is not confirmed');
}

/** The dates differ each time, since GLS refuses a request that it has had five times. */
async function verify(account: GlsAccount, now: Instant): Promise<void> {
  const fields = { PrintDateFrom: `/Date(${now - HOUR})/`, PrintDateTo: `/Date(${now})/` };
  const answer = await call(account, 'GetParcelList', fields, listed, VERIFY_TIMEOUT_MS);
  const [error] = answer.GetParcelListErrors;
  if (!error) return;
  if (ACCOUNT_ERRORS.includes(error.ErrorCode)) refuseOnError([error]);
  throw new ServiceFailure(SERVICE, quoting('an error of its own', error.ErrorDescription));
}

export function glsCarrier(account: GlsAccount): Carrier {
  return {
    name: 'gls',
    batchSize: 50,
    create: (consignments) => create(account, consignments),
    labels: (ids) => reprint(account, ids),
    cancel: (id) => cancel(account, id),
    track: (barcode) => track(account, barcode),
    verify: (now) => verify(account, now),
  };
}
