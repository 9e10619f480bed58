import { Command } from 'commander';
import { z } from 'zod';
import { email, parseFields, requiredText } from '../../common/fields';
import { OperatorError } from '../../common/refusal';
import { migrate } from '../../platform/database';
import { createShop, holdsShop } from '../../shop/operations';
import { readSettings } from '../../shop/settings';
import { openShop } from '../../shop/shop';
import { withPlatform } from '../platform';
import { printSignInLink } from './user';

const optionsSchema = z.object({ name: requiredText(60), email: email() });

export const initCommand = new Command('init')
  .description('make an empty shop with the default settings')
  .requiredOption('--name <name>', "the shop's name")
  .requiredOption('--email <owner>', "the owner's e-mail address")
  .action(async (options: unknown) => {
    const newShop = parseFields(optionsSchema, options);
    await withPlatform(async (platform) => {
      if (await holdsShop(platform)) {
        const isDemo = (await readSettings(platform.db))['shop.demo'];
        const subject = isDemo ? 'The demo shop' : 'A shop';
        throw new OperatorError(
          `${subject} exists here already. Set DATA_DIR to make another one.`,
        );
      }
      await migrate(platform.db);
      const ownerId = await createShop(await openShop(platform), newShop);
      console.log(`Made the shop "${newShop.name}". Start it with "jarmok serve".`);
      await printSignInLink(await openShop(platform), ownerId);
    });
  });
