import { Command } from 'commander';
import { describeDemo } from '../demo/warning';
import { withShop } from '../platform';

export const serveCommand = new Command('serve')
  .description('migrate the database, then serve the shop')
  .action(async () => {
    const { serve } = await import('../server');
    await withShop((shop) => {
      if (shop.settings['shop.demo']) console.error(describeDemo(shop));
      return serve(shop);
    });
  });
