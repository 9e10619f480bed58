import { REFUSED_NAME } from '../../support/carriers';
import { startFakeService } from '../../support/fake-service';

const USER = 'klbko';
const KEY = 'tajny-kluc';
const SERVICES = {
  dpd: ['1', '2', '3'],
  sps: ['1', '4'],
  ppl: ['4', '46'],
  ceskaposta: ['DR'],
  balikovna: ['NB'],
};

function add(fake, carrier, [fields]) {
  const known = fake.packets.find((packet) => packet.fields.eid === fields.eid);
  const isGood =
    /^[a-z\d-]{8,40}$/i.test(fields.eid) &&
    SERVICES[carrier].includes(fields.service_type) &&
    fields.cod_currency &&
    Boolean(fields.cod_price) === Boolean(fields.vs);
  if (!known && (!isGood || fields.rec_name.includes(REFUSED_NAME))) {
    const errors = [{ type: '413', attribute: 'rec_zip', message: 'Nepovolené PSČ příjemce.' }];
    return { status: 400, packages: [{ eid: fields.eid, status: 400, errors }] };
  }
  const serial = fake.packets.length + 1;
  const made = { carrier, fields, id: `add-${carrier}-${serial}`, barcode: `0650${serial}0` };
  if (!known) fake.packets.push({ ...made, stage: 'added' });
  const { id, barcode } = known ?? made;
  const status = known ? 208 : 200;
  return {
    status: 200,
    packages: [{ eid: fields.eid, package_id: id, carrier_id: barcode, status }],
  };
}

function track(fake, [barcode]) {
  if (!fake.steps[barcode]) return { packages: [{ carrier_id: barcode, status: 404 }] };
  const states = fake.steps[barcode].map((code, index) => ({
    date: `2026-03-1${index} 10:00:00`,
    name: `Stav ${code}`,
    type: 'event',
    status_id_v2: code,
  }));
  return { packages: [{ carrier_id: barcode, status: 200, states: states.reverse() }] };
}

function answerCall(fake, url, body) {
  const [carrier, method] = url.pathname.replace(/^\/(v2\/)?/, '').split('/');
  if (method === 'whoami') return { status: 200, live_account: !fake.isTestAccount };
  if (!SERVICES[carrier] || fake.lacks === carrier) return { status: 403 };
  if (method === 'services') {
    return {
      status: 200,
      service_types: SERVICES[carrier].map((type) => ({ service_type: type })),
    };
  }
  if (method === 'fullbranches') return { status: 200, branches: fake.points[url.pathname] };
  if (method === 'add') return add(fake, carrier, body.packages);
  if (method === 'track') return url.pathname.startsWith('/v2/') && track(fake, body.carrier_ids);
  const own = fake.packets.filter((each) => each.carrier === carrier && each.stage !== 'dropped');
  if (method === 'overview') {
    const waiting = own.filter(({ stage }) => stage === 'added');
    return { packages: waiting.map(({ id }) => ({ package_id: id })) };
  }
  const packets = own.filter(({ id }) => body.package_ids.includes(id));
  if (packets.length < body.package_ids.length) return { status: 404 };
  if (packets.some(({ stage }) => stage === 'ordered')) return { status: 405 };
  const file = `${fake.filesUrl ?? url.origin}/pdf/${packets.map(({ barcode }) => barcode).join('+')}`;
  if (method === 'labels') return { status: 200, labels_url: file };
  for (const packet of packets) packet.stage = method === 'drop' ? 'dropped' : 'ordered';
  return method === 'drop' ? { status: 200 } : { status: 200, order_id: 7, handover_url: file };
}

/**
 * Balíkobot's second API on loopback; give `settings` to the shop. `steps` holds each barcode's
 * codes, oldest first, and `points` the lists by path. While `losesAnswers`, a call works but ends
 * in a 502; while it `isBroken`, the carrier behind it is down.
 */
export async function startFakeBalikobot() {
  const fake = { packets: [], steps: {}, points: {} };
  const service = await startFakeService(({ url, headers, text }) => {
    if (url.pathname.startsWith('/pdf/')) return { body: `%PDF-1.4 ${url.pathname.slice(5)}` };
    if (headers.authorization !== `Basic ${btoa(`${USER}:${KEY}`)}`) return { status: 401 };
    if (fake.isBroken) return { body: { status: 503 } };
    const body = answerCall(fake, url, text && JSON.parse(text));
    return fake.losesAnswers ? { status: 502, body: 'Bad gateway' } : { body };
  });
  return Object.assign(fake, {
    requests: service.requests,
    stop: service.stop,
    settings: {
      'carriers.balikobot_url': service.url,
      'carriers.balikobot_user': USER,
      'carriers.balikobot_key': KEY,
    },
    packetsOf: ({ number }) =>
      fake.packets.filter(({ fields }) => fields.real_order_id === String(number)),
  });
}
