import { startFakeService } from '../support/fake-service';

const VERDICTS = {
  25123891: { body: { valid: true, name: 'Vlna s.r.o.', requestIdentifier: 'WAPI1' } },
  2022749619: { body: { valid: true, name: '---', userError: 'VALID' } },
  30000000: { body: { valid: false, userError: 'MS_UNAVAILABLE' } },
  30000001: { body: { actionSucceed: false, errorWrappers: [{ error: 'IP_BLOCKED' }] } },
  30000002: { status: 502, body: '<h1>Bad gateway</h1>' },
  30000003: { body: {} },
  40000000: { status: 400, body: { errorWrappers: [{ error: 'INVALID_INPUT' }] } },
};

const SLOVAK_COMPANY = {
  identifiers: [{ value: '00151742' }],
  fullNames: [{ value: 'Stará, a.s.', validTo: '2001-01-01' }, { value: 'Priadza, a.s.' }],
  addresses: [
    { street: 'Stará', buildingNumber: '1', validTo: '2001-01-01' },
    {
      street: 'Dlhá',
      regNumber: 0,
      buildingNumber: '8',
      postalCodes: ['01001'],
      municipality: { value: 'Žilina' },
    },
  ],
};

const UNITS = {
  7: { ico: '00151742', dic: '2020798351' },
  8: { ico: '00151742', dic: '2020000000', stav: 'ZMAZANÉ' },
};

const CZECH_COMPANY = {
  ico: '25123891',
  obchodniJmeno: 'Vlna s.r.o.',
  dic: 'CZ25123891',
  dicSkDph: 'N/A',
  sidlo: { nazevObce: 'Lhota', cisloDomovni: 14, psc: 27714 },
};

function answer({ url, text }) {
  if (url.pathname === '/vies/check-vat-number')
    return VERDICTS[JSON.parse(text).vatNumber] ?? { body: { valid: false } };
  if (url.pathname === '/rpo/search') return { body: { results: [SLOVAK_COMPANY] } };
  if (url.pathname === '/ruz/uctovne-jednotky')
    return { body: { id: url.searchParams.get('ico') === '00151742' ? [7, 8] : [] } };
  if (url.pathname === '/ruz/uctovna-jednotka') return { body: UNITS[url.searchParams.get('id')] };
  if (url.pathname === '/ares/ekonomicke-subjekty/25123891') return { body: CZECH_COMPANY };
  if (url.pathname === '/ares/ekonomicke-subjekty/27000001')
    return { body: { ...CZECH_COMPANY, ico: '27000001', dicSkDph: 'CZ699000001' } };
  return { status: 404, body: { kod: 'NENALEZENO' } };
}

/** VIES, RPO, RÚZ and ARES on loopback. Give `options` to `useShop`. */
export function useRegisters() {
  const registers = { service: undefined, options };
  async function options() {
    registers.service = await startFakeService(answer);
    const urls = ['vies', 'rpo', 'ruz', 'ares'].map((name) => [
      `companies.${name}_url`,
      `${registers.service.url}/${name}`,
    ]);
    return { settings: { ...Object.fromEntries(urls), 'company.vat_number': 'SK2022749619' } };
  }
  beforeEach(() => Object.assign(registers.service, { isDown: false, requests: [] }));
  afterAll(() => registers.service.stop());
  return registers;
}
