import { zipSync } from 'fflate';
import { dayOf } from '../../common/dates';
import { COMPANY } from '../../common/delivery';
import { groupBy, isPresent } from '../../common/lists';
import { type Translate, say } from '../../common/phrases';
import { writePostSheet } from '../../formats/post-sheet';
import {
  type Parcel,
  type ParcelFailure,
  consignmentsOf,
  listLabelSheets,
  loadParcels,
  openCarrier,
  senderOf,
} from '../dispatch';
import { wrongState } from '../orders';
import type { Shop } from '../shop';
import { carrierCause } from './carrier-cause';

export interface LabelFile {
  name: string;
  type: string;
  body: Buffer;
}

interface Labels {
  files: LabelFile[];
  failures: ParcelFailure[];
}

function obstacleOf({ settings }: Shop, parcel: Parcel): ParcelFailure['cause'] | undefined {
  const { order, cod } = parcel;
  if (order.state === 'cancelled') return wrongState(order).phrase;
  if (parcel.holds.length > 0) return 'order-life.withdrawn';
  if (parcel.hasLabel) return undefined;
  if (!parcel.goesByPost) {
    return parcel.problem ?? `admin-dispatch.${parcel.isConnected ? 'noPacket' : 'noLabel'}`;
  }
  if (!parcel.mayLeave) return 'order-life.unpaid';
  if (cod > 0 && order.currency !== 'EUR') return 'admin-dispatch.postCurrency';
  return cod > 0 && !settings['bank.iban'] ? 'admin-dispatch.postIban' : undefined;
}

function postSheets({ settings, clock }: Shop, parcels: Parcel[]): LabelFile[] {
  const kinds = groupBy(parcels, ({ order }) =>
    order.company === COMPANY.post ? 'parcel' : 'express',
  );
  return [...kinds].map(([kind, group]) => ({
    name: `eph-${kind}.xml`,
    type: 'application/xml',
    body: writePostSheet({
      kind,
      postage: settings['carriers.post_postage'],
      day: dayOf(clock.now()),
      sender: senderOf(settings),
      iban: settings['bank.iban'],
      consignments: group.flatMap(({ order }) => consignmentsOf(order)),
    }),
  }));
}

/** A stored sheet serves only if all of it is wanted, so that a void label is never printed. */
async function carrierLabels(shop: Shop, name: string, parcels: Parcel[]): Promise<Labels> {
  const packets = parcels.flatMap((parcel) => parcel.labelled);
  const bySheet = groupBy(packets, (packet) => packet.sheet_id);
  const sheets = (await listLabelSheets(shop, [...bySheet.keys()].filter(isPresent))).filter(
    (sheet) => bySheet.get(sheet.id)?.length === sheet.packet_count,
  );
  const pdfs = sheets.map((sheet) => sheet.pdf);
  const rest = packets.filter((packet) => !sheets.some(({ id }) => id === packet.sheet_id));
  const carrier = openCarrier(shop, name);
  let cause: ParcelFailure['cause'] | undefined = carrier ? undefined : 'admin-dispatch.noLabel';
  try {
    const ids = rest.map((packet) => packet.carrier_id);
    if (carrier && ids.length > 0) pdfs.push(await carrier.labels(ids));
  } catch (error) {
    cause = { key: 'admin-dispatch.labelFailed', values: { cause: carrierCause(error) } };
  }
  return {
    files: pdfs.map((body, index) => ({
      name: `${name}-${index + 1}.pdf`,
      type: 'application/pdf',
      body,
    })),
    failures: parcels
      .filter(({ order }) => rest.some((packet) => packet.order_id === order.id))
      .flatMap(({ order }) => (cause ? [{ order, cause }] : [])),
  };
}

function bundle(shop: Shop, t: Translate, { files, failures }: Labels): LabelFile | undefined {
  if (files.length === 0 || (files.length === 1 && failures.length === 0)) return files[0];
  const entries = Object.fromEntries(files.map(({ name, body }) => [name, body]));
  const lines = failures.map(({ order, cause }) => `${order.number}: ${say(t, cause)}\r\n`);
  if (lines.length > 0) entries[t('admin-dispatch.file.missing')] = Buffer.from(lines.join(''));
  return {
    name: `${t('admin-dispatch.file.labels')}-${dayOf(shop.clock.now())}.zip`,
    type: 'application/zip',
    body: Buffer.from(zipSync(entries, { level: 0 })),
  };
}

/** One file, or a ZIP of each carrier's files with a note on the orders that have no label. */
export async function collectLabels(
  shop: Shop,
  t: Translate,
  orderIds: number[],
): Promise<{ file?: LabelFile; failures: ParcelFailure[] }> {
  const failures: ParcelFailure[] = [];
  const ready: Parcel[] = [];
  for (const parcel of await loadParcels(shop, orderIds)) {
    const cause = obstacleOf(shop, parcel);
    if (cause) failures.push({ order: parcel.order, cause });
    else ready.push(parcel);
  }
  const files: LabelFile[] = [];
  for (const [name, parcels] of groupBy(ready, ({ labelled }) => labelled[0]?.carrier)) {
    const labels = name
      ? await carrierLabels(shop, name, parcels)
      : { files: postSheets(shop, parcels), failures: [] };
    files.push(...labels.files);
    failures.push(...labels.failures);
  }
  return { file: bundle(shop, t, { files, failures }), failures };
}
