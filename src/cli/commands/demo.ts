import { Command } from 'commander';
import { migrate } from '../../platform/database';
import { holdsShop } from '../../shop/flows/create-shop';
import { withPlatform } from '../platform';

export const demoCommand = new Command('demo')
  .description('make the demo shop unless a shop exists here, then serve')
  .action(async () => {
    await withPlatform(async (platform) => {
      await migrate(platform.db);
      if (!(await holdsShop(platform))) {
        console.error('Making the demo shop.');
        const { makeDemo } = await import('../demo/make-demo');
        await makeDemo(platform);
      }
      const { serve } = await import('../server');
      await serve(platform);
    });
  });
