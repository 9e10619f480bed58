/** Firefox and WebKit as Debian ships them, which Playwright cannot drive: it needs builds of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort } from '../../scripts/bench/processes.js';
import { startFakeService } from '../support/fake-service';

const LONGEST_WAIT_MS = 60_000;
/** The key under which the W3C protocol names an element. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

const FIREFOX_PREFERENCES = {
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.ipc.processPrelaunch.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.trr.mode': 5,
};

function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

const firefox = findProgram('firefox-esr', 'firefox');

export const OTHER_BROWSERS = [
  {
    name: 'Firefox',
    needs: 'firefox-esr and geckodriver',
    isInstalled: Boolean(firefox && findProgram('geckodriver')),
    driver: ['geckodriver', '--websocket-port=0'],
    capabilities: {
      'moz:firefoxOptions': { binary: firefox, args: ['-headless'], prefs: FIREFOX_PREFERENCES },
    },
  },
  {
    name: 'WebKit',
    needs: 'webkit2gtk-driver and xvfb',
    isInstalled: Boolean(findProgram('WebKitWebDriver') && findProgram('Xvfb')),
    needsDisplay: true,
    driver: ['WebKitWebDriver'],
    capabilities: {},
  },
];

/** Repeats an attempt until it no longer throws. */
async function eventually(attempt) {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(100);
    }
  }
}

async function send(url, method, body?) {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

/** Runs in the page: the first such element that is shown, has the text, and is not on the move. */
function findShown(selector, text) {
  const { document } = globalThis;
  const fits = (each) => each.getClientRects().length > 0 && each.textContent.includes(text);
  const found = [...document.querySelectorAll(selector)].find(fits);
  const isSliding = (animation) =>
    animation.playState === 'running' && animation.effect.target.contains(found);
  return found && !document.getAnimations().some(isSliding) ? found : null;
}

function createTab(session, origin) {
  const post = (command, body = {}) => send(`${session}/${command}`, 'POST', body);
  const run = (script, ...args) =>
    post('execute/sync', { script: `return (${script})(...arguments)`, args });

  async function find(selector, text = '') {
    const element = await run(findShown, selector, text);
    if (element) return element;
    throw new Error(`No ${selector} "${text}" at ${await send(`${session}/url`, 'GET')}`);
  }

  /** The middle of the screen is the one place that no sticky bar covers. */
  async function actOn(selector, text, command, body?) {
    const element = await find(selector, text);
    await run((it) => it.scrollIntoView({ block: 'center', behavior: 'instant' }), element);
    await post(`element/${element[ELEMENT]}/${command}`, body);
  }

  return {
    run,
    open: (address) => post('url', { url: origin + address }),
    back: () => post('back'),
    resize: (size) => post('window/rect', size),
    screenshot: () => send(`${session}/screenshot`, 'GET'),
    see: (selector, text?) => eventually(() => find(selector, text)),
    click: (selector, text?) => eventually(() => actOn(selector, text, 'click')),
    type: (selector, text) => eventually(() => actOn(selector, '', 'value', { text })),
  };
}

async function stop(child) {
  if (child.kill()) await once(child, 'exit');
}

/** Xvfb picks a free display, and tells its number. */
async function startDisplay(atEnd) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  atEnd(() => stop(server));
  const [number] = await once(server.stdout, 'data');
  return `:${String(number).trim()}`;
}

/** Gives `use` a tab of a new browser. A proxy that serves nothing keeps it from any other host. */
export async function withTab(browser, origin, use) {
  const cleanups = [];
  const atEnd = (cleanup) => cleanups.unshift(cleanup);
  try {
    const home = await mkdtemp(path.join(tmpdir(), 'jarmok-browser-'));
    atEnd(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
    const deadEnd = await startFakeService(() => ({ status: 403 }));
    atEnd(deadEnd.stop);
    const { host } = new URL(deadEnd.url);
    const proxy = { proxyType: 'manual', httpProxy: host, sslProxy: host, noProxy: ['127.0.0.1'] };

    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home };
    if (browser.needsDisplay) env.DISPLAY = await startDisplay(atEnd);
    const [[program, ...flags], port] = [browser.driver, await freePort()];
    const driver = spawn(program, [...flags, `--port=${port}`], { env, stdio: 'ignore' });
    await once(driver, 'spawn');
    atEnd(() => stop(driver));
    const url = `http://127.0.0.1:${port}`;
    await eventually(() => send(`${url}/status`, 'GET'));

    const capabilities = { alwaysMatch: { ...browser.capabilities, proxy } };
    const { sessionId } = await send(`${url}/session`, 'POST', { capabilities });
    atEnd(() => send(`${url}/session/${sessionId}`, 'DELETE').catch(() => undefined));
    return await use(createTab(`${url}/session/${sessionId}`, origin));
  } finally {
    for (const cleanup of cleanups) await cleanup();
  }
}
