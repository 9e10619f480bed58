import { DAY, HOUR } from '../../src/common/dates';
import { openFile } from '../../src/formats/source';
import { listTroubledJobs } from '../../src/platform/jobs';
import { importFile } from '../../src/shop/imports';
import { startFakeService } from '../support/fake-service';
import { describeWithSamples, samplePath } from '../support/samples';
import { useShop } from '../support/shop';
import { POST_LIST, glsPoint, importList, openIds, packetaPoint } from './feeds';

const detail = async (shop, id) => (await shop.visitor().get(`/api/v1/branches/${id}.json`)).json;

describe('imported lists', () => {
  const shop = useShop();
  beforeAll(async () => {
    const photos = [{ thumbnail: 'https://p.test/t.jpg', normal: 'https://p.test/n.jpg' }];
    await importList(shop, [
      packetaPoint(1, { photos }),
      packetaPoint(2, {
        city: 'Brno',
        street: 'Žilinská 1',
        zip: '602 00',
        country: 'cz',
        latitude: 49.19,
        longitude: 16.6,
        maxWeight: 5,
      }),
      packetaPoint(3, { displayFrontend: '0' }),
      packetaPoint(4, { status: { statusId: '5' } }),
      packetaPoint(5, { country: 'hu' }),
    ]);
    await importList(shop, {
      items: [glsPoint('SK-1'), glsPoint(1), glsPoint(9, { lockerSaturation: 'outOfOrder' })],
    });
    await importList(shop, POST_LIST);
  });

  test('a branch is served with its hours, photos and position', async () => {
    expect(await detail(shop, 1)).toMatchObject({
      id: '1',
      name: 'Papiernictvo 1',
      place: '',
      active: true,
      address: { latitude: 49.22, longitude: 18.74, zip: '01001' },
      openingHoursCompact: ['Po–Ut 08:00–17:00', 'Št 08:00–17:00'],
      photos: [
        { size: 'thumbnail', filePath: 'https://p.test/t.jpg' },
        { size: 'normal', filePath: 'https://p.test/n.jpg' },
      ],
      creditCardPayment: true,
    });
    expect((await detail(shop, 'SK-1')).openingHoursCompact).toEqual([
      'Po 08:00–12:00, 13:00–17:00',
      'Ut 08:00–12:00',
    ]);
    expect(await detail(shop, 700)).toMatchObject({
      maxWeight: 15,
      openingHoursCompact: ['So 08:00–12:00, 12:30–15:00'],
    });
  });

  test('closed and foreign branches are not offered, and two carriers never share an id', async () => {
    expect(await openIds(shop, 'company.id=1')).toEqual(['2', '1']);
    expect(await openIds(shop, 'company.id=4')).toEqual(['gls:1', 'SK-1']);
    expect((await detail(shop, 'gls%3A1')).name).toBe('GLS Trafika 1');
  });

  test.each([
    ['search=ZILIN', ['1', '2']],
    ['search=skolska žilina', ['1']],
    ['search=040 01', ['700']],
    ['search=60200', ['2']],
    ['search=%25', []],
    ['country=CZ', ['2']],
    ['company.id=77', []],
    ['company.id=1&weight=5001', ['1']],
    ['bbox=16,49,20,50', ['1', '2']],
    ['bbox=16,49,20,50&limit=1', ['1']],
  ])('%s finds %j', async (query, ids) => {
    expect(await openIds(shop, query)).toEqual(ids);
  });

  test('a bad question is refused with its cause, and an unknown branch is not found', async () => {
    const answer = await shop.visitor().get('/api/v1/branches.json?bbox=1,2&limit=x');
    expect([answer.status, Object.keys(answer.json.fields)]).toEqual([422, ['limit', 'bbox']]);
    for (const id of ['nope', '%00', 'gls:700'])
      expect((await detail(shop, id)).code).toBe('not_found');
  });

  test('a bad row, a cut file and a dry run change nothing', async () => {
    const report = await importList(shop, [
      packetaPoint(20),
      packetaPoint(21, { latitude: 'sever' }),
      packetaPoint(22, { country: 'sk.' }),
    ]);
    expect(report).toMatchObject({
      outcome: 'refused',
      errors: [
        { row: 2, column: 'latitude' },
        { row: 3, column: 'country' },
      ],
    });
    const cut = JSON.stringify([packetaPoint(20)]).slice(0, -9);
    await expect(importList(shop, cut)).rejects.toMatchObject({ code: 'unreadable_file' });
    expect((await importList(shop, [packetaPoint(20)], { dryRun: true })).created).toBe(1);
    expect(await openIds(shop, 'company.id=1')).toEqual(['2', '1']);
  });

  test('a small file adds to the list, and a whole list closes what it lacks', async () => {
    await importList(shop, { data: { 30: packetaPoint(30), 31: packetaPoint(31) } });
    expect(await openIds(shop, 'company.id=1')).toEqual(['2', '1', '30', '31']);
    const report = await importList(shop, [packetaPoint(30), packetaPoint(31)]);
    expect(report).toMatchObject({ created: 0, updated: 1, unchanged: 2 });
    expect(await openIds(shop, 'company.id=1')).toEqual(['2', '30', '31']);
  });

  test('Packeta’s XML closes a point', async () => {
    const fields =
      '<id>30</id><name>P</name><country>sk</country><status><statusId>5</statusId></status>';
    await importList(shop, `<export><branches><branch>${fields}</branch></branches></export>`);
    expect(await openIds(shop, 'company.id=1')).toEqual(['2', '31']);
  });
});

describe('the daily refresh', () => {
  const points = (...ids) => ({ body: ids.map((id) => packetaPoint(id)) });
  const czech = { contact: { countryCode: 'CZ', city: 'Brno' } };
  const answers = {
    '/secret-key/branch/json': points(1, 2, 3, 4, 5),
    '/secret-key/box/json': points(6),
    '/sk.json': { body: { items: [glsPoint('SK-1')] } },
    '/cz.json': { body: { items: [glsPoint('CZ-1', czech)] } },
    '/post.xml': { body: POST_LIST },
  };
  let feeds;
  const shop = useShop(async () => {
    feeds = await startFakeService(({ url }) => answers[url.pathname]);
    const settings = {
      'branches.packeta_url': feeds.url,
      'branches.packeta_key': 'secret-key',
      'branches.gls_url': feeds.url,
      'branches.post_url': `${feeds.url}/post.xml`,
    };
    return { settings };
  });
  afterAll(() => feeds.stop());

  async function pass(time) {
    shop.clock.advance(time);
    await shop.runAllJobs();
  }

  test('nothing is fetched until the owner switches it on, and then once a day', async () => {
    await pass(0);
    expect(feeds.requests).toEqual([]);
    await shop.set({
      'branches.packeta_refresh': true,
      'branches.gls_refresh': true,
      'branches.post_refresh': true,
    });
    await pass(HOUR);
    await pass(HOUR);
    expect(feeds.requests).toHaveLength(5);
    expect(await openIds(shop)).toHaveLength(9);
  });

  test.each([
    ['an error', { status: 503 }, 'HTTP 503'],
    ['an empty list', { body: [] }, 'no open branches'],
    ['a web page', { body: '<html>Údržba</html>' }, 'no open branches'],
    [
      'half a file',
      { body: JSON.stringify([packetaPoint(1)]).slice(0, -5) },
      'an unreadable answer',
    ],
    ['a much shorter list', points(1), 'from 6 to 2'],
  ])('%s keeps the last good list and shows as a failed job', async (_name, answer, cause) => {
    answers['/secret-key/branch/json'] = answer;
    await pass(DAY);
    expect(await openIds(shop, 'company.id=1')).toHaveLength(6);
    expect(await listTroubledJobs(shop.platform)).toMatchObject([
      { name: 'branches.packeta', last_error: expect.stringContaining(cause) },
    ]);
    expect(shop.logged.splice(0).join()).not.toContain('secret-key');
  });

  test('a good list closes the branches that have left it', async () => {
    answers['/secret-key/branch/json'] = points(1, 2, 3, 7);
    await pass(HOUR);
    expect(await openIds(shop, 'company.id=1')).toEqual(['1', '2', '3', '6', '7']);
    expect(await listTroubledJobs(shop.platform)).toEqual([]);
  });
});

describeWithSamples('the carriers’ real files', () => {
  const shop = useShop();
  const load = async (name) =>
    importFile(await shop.open(), await openFile(samplePath(`pickup-points/${name}`)));

  test('all post offices and every shape of Packeta’s list are read', async () => {
    expect((await load('slovenska-posta-zoznam_post.xml')).created).toBe(1492);
    expect(await openIds(shop, 'search=abelova')).toEqual(['292481']);
    expect((await load('packeta-array.json')).created).toBe(4);
    expect((await load('packeta-keyed.json')).created).toBe(2);
    await load('packeta-v4-closed.xml');
    expect((await openIds(shop, 'company.id=1')).sort()).toEqual(['1', '12', '24', '3', '39']);
  });
});
