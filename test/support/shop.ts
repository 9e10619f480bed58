import { once } from 'node:events';
import { readFile, readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { jobRunner } from '../../src/cli/jobs';
import { migrate } from '../../src/platform/database';
import { readEnvironment } from '../../src/platform/environment';
import { queueRecurringJobs, runDueJobs } from '../../src/platform/jobs/runner';
import { createLog } from '../../src/platform/log';
import { closePlatform, openPlatform } from '../../src/platform/platform';
import { createShop } from '../../src/shop/operations';
import { changeSettings } from '../../src/shop/settings';
import { openShop } from '../../src/shop/shop';
import { createApp } from '../../src/web/app';
import { renderLetter } from '../../views/mail/render-letter';
import { emptyPlace } from './database';
import { createVisitor } from './visitor';

/** A Tuesday, 10:00 in Bratislava. */
export const START = Date.parse('2026-03-10T09:00:00Z');
export const OWNER = 'owner@shop.test';

/** These are the services that a new shop asks without being set up. A test points them at a fake. */
const NO_OUTSIDE_SERVICES = {
  'invoices.ecb_url': '',
  'companies.vies_url': '',
  'companies.rpo_url': '',
  'companies.ruz_url': '',
  'companies.ares_url': '',
};

/** Without these an invoice waits. A test of a shop that has none yet sets `NO_COMPANY`. */
export const COMPANY_DETAILS = {
  'company.name': 'Klbko s. r. o.',
  'company.street': 'Jarmočná 12',
  'company.town': 'Nitra',
  'company.zip': '949 01',
  'company.number': '36721841',
  'company.tax_number': '2022749619',
  'company.vat_number': 'SK2022749619',
};

export const NO_COMPANY = Object.fromEntries(Object.keys(COMPANY_DETAILS).map((key) => [key, '']));

/** A test sends more than a person could, and moves the clock by weeks between two clicks. */
const NO_LIMITS = { RATE_LIMITS: 'off', STAFF_IDLE_HOURS: '9999', STAFF_SESSION_HOURS: '9999' };

/** Needs no build of the styles and scripts, which only a browser would load. */
const WITHOUT_ASSETS = { render: async (_area, html) => html };

function createTestClock() {
  let now = START;
  return {
    now: () => now,
    set: (isoTime) => void (now = Date.parse(isoTime)),
    advance: (milliseconds) => void (now += milliseconds),
  };
}

async function readMails(dataDir) {
  const { simpleParser } = await import('mailparser');
  const folder = path.join(dataDir, 'mail');
  const files = (await readdir(folder).catch(() => [])).sort();
  return Promise.all(
    files.map(async (file) => simpleParser(await readFile(path.join(folder, file)))),
  );
}

async function makeEmptyShop(platform) {
  await migrate(platform.db);
  await createShop(await openShop(platform), { name: 'Klbko', email: OWNER });
  await changeSettings(platform, COMPANY_DETAILS);
}

/** An empty shop on a real database and a real port. Its clock stands still until it is moved. */
export async function startShop({
  settings = {},
  env = {},
  pages = WITHOUT_ASSETS,
  routes = undefined,
  make = makeEmptyShop,
} = {}) {
  const place = await emptyPlace({ mayHaveTables: make === makeEmptyShop });
  // On a busy machine the default five seconds would close a connection just as it is reused.
  const server = createServer({ keepAliveTimeout: 600_000 }).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const variables = { ...place.variables, BASE_URL: url, ...NO_LIMITS, ...env };

  const clock = createTestClock();
  const logged = [];
  const log = createLog('warn', { write: (line) => void logged.push(line) });
  const platform = await openPlatform(readEnvironment(variables), { renderLetter, clock, log });
  await make(platform);
  await changeSettings(platform, { ...NO_OUTSIDE_SERVICES, ...settings });
  server.on('request', await createApp(platform, pages, routes));

  async function runJobs() {
    await runDueJobs(jobRunner(platform));
  }

  return {
    url,
    variables,
    folder: place.folder,
    platform,
    db: platform.db,
    clock,
    /** The log's lines. Errors left here fail the test file; a test that expects one takes it out. */
    logged,
    /** What a rule takes as its first argument, with the settings as they are now. */
    open: () => openShop(platform),
    set: (changes) => changeSettings(platform, changes),
    visitor: () => createVisitor(url),
    /** Runs the queued jobs that are due. */
    runJobs,
    /** The same, with the jobs that recur by themselves. */
    async runAllJobs() {
      await queueRecurringJobs(jobRunner(platform));
      await runJobs();
    },
    /** Runs the jobs, then reads every mail sent so far, oldest first. */
    async mails(to?) {
      await runJobs();
      const mails = await readMails(platform.env.dataDir);
      return mails.filter((mail) => !to || mail.to.text === to);
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
      await closePlatform(platform);
      await place.remove();
      const errors = logged.filter((line) => JSON.parse(line).level >= 50);
      if (errors.length > 0)
        throw new Error(`The shop logged errors:\n${errors.join('').replaceAll('\\n', '\n')}`);
    },
  };
}

/** One shop for the tests of a file or a `describe`. The object is filled before the first runs. */
export function useShop(options = {}) {
  const shop = {} as Awaited<ReturnType<typeof startShop>>;
  beforeAll(async () => {
    Object.assign(shop, await startShop(typeof options === 'function' ? await options() : options));
  });
  afterAll(() => shop.stop?.());
  return shop;
}
