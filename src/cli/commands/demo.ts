import { Command } from 'commander';
import { PATHS } from '../../common/paths';
import { readEnvironment } from '../../platform/environment';
import type { Platform } from '../../platform/platform';
import { holdsShop } from '../../shop/operations';
import { openShop } from '../../shop/shop';
import { readDemoAccounts } from '../demo/accounts';
import { upgrade, withPlatform } from '../platform';

const FOLDER = './demo-data';

async function printAccounts(platform: Platform): Promise<void> {
  const accounts = await readDemoAccounts(await openShop(platform));
  if (accounts) console.log(`\nSign in at ${platform.env.baseUrl}${PATHS.signIn} as:\n${accounts}`);
}

export const demoCommand = new Command('demo')
  .description(`make the demo shop in ${FOLDER} or DATA_DIR unless a shop is there, then serve`)
  .action(async () => {
    const env = readEnvironment({ ...process.env, DATA_DIR: process.env.DATA_DIR || FOLDER });
    await withPlatform(async (platform) => {
      await upgrade(platform);
      if (!(await holdsShop(platform))) {
        console.error('Making the demo shop.');
        const { makeDemo } = await import('../demo/make-demo');
        await makeDemo(platform);
      }
      const { serve } = await import('../server');
      await serve(platform, () => printAccounts(platform));
    }, env);
  });
