import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { freePort } from '../processes.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chromium-headless-shell'];
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const files = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const file = process.env.CHROMIUM_PATH || files.find(existsSync);
  if (!file) throw new Error('No Chromium on PATH: install it, or set CHROMIUM_PATH');
  return file;
}

/** Runs `use` with Playwright's browser and the port on which Lighthouse can drive it. */
export async function withChromium(use) {
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...FLAGS, `--remote-debugging-port=${port}`],
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  });
  try {
    return await use(browser, port);
  } finally {
    await browser.close();
  }
}
