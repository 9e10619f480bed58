import { createHash } from 'node:crypto';
import { load } from 'cheerio';
import { startFakeService } from './fake-service';

const PACKETA_PASSWORD = '0123456789abcdef0123456789abcdef';
const PACKETA_SENDER = 'klbko.sk';
const GLS_PASSWORD = 'tajné heslo';

/** The fakes refuse a parcel for anyone of this surname. */
export const REFUSED_NAME = 'Odmietnutá';

const label = (barcodes) => Buffer.from(`%PDF-1.4 ${barcodes.join(' ')}`);
const packetaOk = (result) => ({
  body: `<response><status>ok</status><result>${result}</result></response>`,
});
const packetaFault = (fault, text, detail = '') => ({
  body: `<response><status>fault</status><fault>${fault}</fault><string>${text}</string><detail>${detail}</detail></response>`,
});

function addPacket(fake, carrier, reference, fields) {
  const id = String(1_000_000_001 + fake.packets.length);
  const barcode = carrier === 'packeta' ? `Z${id}` : `9${id}`;
  const packet = { carrier, id, barcode, reference, fields, isCancelled: false };
  fake.packets.push(packet);
  return packet;
}

function findPacketaFault(fields) {
  if (fields.eshop !== PACKETA_SENDER) return ['eshop', 'Sender is not given.'];
  if (fields.surname === REFUSED_NAME) return ['addressId', 'The point is closed.'];
  if (fields.currency === 'CZK' && !/^\d+$/.test(fields.cod)) return ['cod', 'Not a whole number.'];
  const isBad = (name) => name in fields && !/^[\p{L}\p{N} ,.'&()-]{1,32}$/u.test(fields[name]);
  const name = ['name', 'surname', 'company'].find(isBad);
  return name ? [name, 'Invalid value.'] : [];
}

function answerPacketa(fake, text) {
  const $ = load(text, { xml: true });
  if ($('apiPassword').text() !== PACKETA_PASSWORD) {
    return packetaFault('IncorrectApiPasswordFault', 'Incorrect API password.');
  }
  if ($('senderGetReturnRouting').length > 0) {
    return $('senderLabel').text() === PACKETA_SENDER
      ? packetaOk('<routingSegment>C41-***-123</routingSegment>')
      : packetaFault('SenderNotExists', 'Sender does not exist.');
  }
  if ($('createPacket').length > 0) {
    const attributes = $('packetAttributes').children().toArray();
    const fields = Object.fromEntries(attributes.map((each) => [each.name, $(each).text()]));
    const [name, cause] = findPacketaFault(fields);
    if (name) {
      const fault = `<fault><name>${name}</name><fault>${cause}</fault></fault>`;
      return packetaFault('PacketAttributesFault', 'Invalid.', `<attributes>${fault}</attributes>`);
    }
    const { id, barcode } = addPacket(fake, 'packeta', fields.number, fields);
    return packetaOk(`<id>${id}</id><barcode>${barcode}</barcode>`);
  }
  if ($('packetsLabelsPdf').length > 0) {
    const barcodes = $('packetIds id')
      .toArray()
      .map((id) => `Z${$(id).text()}`);
    return packetaOk(label(barcodes).toString('base64'));
  }
  const packet = fake.packets.find(({ id }) => id === $('packetId').text());
  if (!packet) return packetaFault('PacketIdFault', 'Unknown packet.');
  if ($('cancelPacket').length > 0) {
    if (fake.refusesCancelling) return packetaFault('CancelNotAllowedFault', 'Too late.');
    packet.isCancelled = true;
    return packetaOk('');
  }
  const code = fake.steps[packet.barcode]?.at(-1) ?? 1;
  return packetaOk(`<statusCode>${code}</statusCode><statusText>Stav ${code}</statusText>`);
}

function printGlsLabels(fake, parcels) {
  const bad = parcels.filter((parcel) => parcel.DeliveryAddress.Name.includes(REFUSED_NAME));
  const made =
    bad.length > 0 ? [] : parcels.map((each) => addPacket(fake, 'gls', each.ClientReference, each));
  return {
    Labels: made.length > 0 ? [...label(made.map((packet) => packet.barcode))] : null,
    PrintLabelsErrorList: bad.map(({ ClientReference }) => ({
      ErrorCode: 13,
      ErrorDescription: 'Invalid postcode',
      ClientReferenceList: [ClientReference],
    })),
    PrintLabelsInfoList: made.map(({ id, barcode, reference }) => ({
      ParcelId: Number(id),
      ParcelNumber: Number(barcode),
      ClientReference: reference,
    })),
  };
}

const GLS_ERROR_LISTS = {
  PrintLabels: 'PrintLabelsErrorList',
  GetPrintedLabels: 'GetPrintedLabelsErrorList',
  GetPrintData: 'GetPrintDataErrorList',
  GetParcelList: 'GetParcelListErrors',
  DeleteLabels: 'DeleteLabelsErrorList',
  GetParcelStatuses: 'GetParcelStatusErrors',
};

function glsError(method, ErrorCode, ErrorDescription) {
  const error = { ErrorCode, ErrorDescription, ClientReferenceList: [], ParcelIdList: [] };
  return { body: { [GLS_ERROR_LISTS[method]]: [error] } };
}

function answerGls(fake, method, body) {
  const password = createHash('sha512').update(GLS_PASSWORD).digest();
  if (!password.equals(Buffer.from(body.Password))) return glsError(method, -1, 'Unauthorized.');
  if (fake.glsErrorCode) return glsError(method, fake.glsErrorCode, 'Failed');
  if (method === 'GetParcelList')
    return { body: { GetParcelListErrors: [], PrintDataInfoList: [] } };
  if (method === 'PrintLabels') return { body: printGlsLabels(fake, body.ParcelList) };
  const packets = fake.packets.filter(({ id }) => body.ParcelIdList?.includes(Number(id)));
  if (method === 'GetPrintedLabels') return glsError(method, 18, 'Label already generated');
  if (method === 'GetPrintData') {
    const pdf = [...label(packets.map((packet) => packet.barcode))];
    return { body: { Pdfdocument: fake.withholdsLabels ? null : pdf } };
  }
  if (method === 'DeleteLabels') {
    for (const packet of packets) packet.isCancelled = true;
    const deleted = packets.map(({ id }) => ({ ParcelId: Number(id), SubParcelIdList: [] }));
    return { body: { DeleteLabelsErrorList: [], SuccessfullyDeletedList: deleted } };
  }
  const steps = (fake.steps[body.ParcelNumber] ?? []).map((code, index) => ({
    StatusCode: String(code),
    StatusDate: `/Date(${1_770_000_000_000 + index}+0100)/`,
    StatusDescription: `Stav ${code}`,
  }));
  return { body: { ParcelStatusList: steps.reverse() } };
}

function answerPost(fake, number) {
  const events = (fake.steps[number] ?? []).map((stateCode, index) => ({
    stateCode,
    detailDescription: `Stav ${stateCode}`,
    localDate: `2026-03-1${index}T10:00:00`,
  }));
  return { body: { results: [{ number, status: 'ok', events }] } };
}

/**
 * Packeta, MyGLS and the post's tracking on loopback; give `settings` to the shop. `steps` holds
 * each barcode's status codes, oldest first. While `losesAnswers`, a call works but ends in a 502.
 * GLS answers every call with `glsErrorCode`, and reprints nothing while it `withholdsLabels`.
 */
export async function startFakeCarriers() {
  const fake = { packets: [], steps: {}, losesAnswers: false, refusesCancelling: false };
  const service = await startFakeService(({ url, text }) => {
    const [, carrier, method] = url.pathname.split('/');
    if (carrier === 'post') return answerPost(fake, url.searchParams.get('q'));
    const answer =
      carrier === 'gls' ? answerGls(fake, method, JSON.parse(text)) : answerPacketa(fake, text);
    return fake.losesAnswers ? { status: 502, body: 'Bad gateway' } : answer;
  });
  const addresses = {
    'carriers.packeta_url': `${service.url}/packeta`,
    'carriers.gls_url': `${service.url}/gls`,
    'carriers.post_url': `${service.url}/post`,
  };
  return Object.assign(fake, {
    requests: service.requests,
    stop: service.stop,
    /** Without credentials. */
    addresses,
    settings: {
      ...addresses,
      'carriers.packeta_password': PACKETA_PASSWORD,
      'carriers.packeta_sender': PACKETA_SENDER,
      'carriers.gls_username': 'sklad@shop.test',
      'carriers.gls_password': GLS_PASSWORD,
      'carriers.gls_client_number': '100001',
      'carriers.post_tracking': true,
    },
    packetsOf: (order) =>
      fake.packets.filter(({ reference }) => reference === String(order.number)),
  });
}
