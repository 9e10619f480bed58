import { text } from 'node:stream/consumers';
import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { Command } from 'commander';
import { z } from 'zod';
import { email, parseFields } from '../../common/fields';
import { OperatorError } from '../../common/refusal';
import { ROLES, type Role } from '../../common/roles';
import { endSessions } from '../../platform/sessions';
import { findCredentials } from '../../shop/customers';
import {
  addActiveAccount,
  hashChosenPassword,
  issueOperatorLink,
  newPassword,
} from '../../shop/sign-in';
import type { Shop } from '../../shop/shop';
import { logStaffAction, removeSecondFactor, loggedIds } from '../../shop/staff';
import { withShop } from '../platform';

function collectRole(name: string, roles: Role[] = []): Role[] {
  const role = ROLES.find((each) =>
    [name, `ROLE_${name}`].some((spelling) => spelling.toUpperCase() === each),
  );
  if (!role)
    throw new OperatorError(`There is no role "${name}". Choose from ${ROLES.join(', ')}.`);
  return [...roles, role];
}

/** The first line of standard input. A terminal is asked, and does not show what is typed. */
async function readPassword(): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).split(/\r?\n/)[0] ?? '';
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output, terminal: true });
  process.stderr.write('Password: ');
  try {
    return await terminal.question('');
  } finally {
    terminal.close();
    process.stderr.write('\n');
  }
}

const addCommand = new Command('add')
  .description('make an active account; the password comes from standard input')
  .argument('<email>')
  .option('--role <role>', `one of ${ROLES.join(', ')}; may be repeated`, collectRole)
  .action(async (address: string, options: { role?: Role[] }) => {
    const account = parseFields(z.object({ email: email(), password: newPassword() }), {
      email: address,
      password: await readPassword(),
    });
    await withShop(async (shop) => {
      const passwordHash = await hashChosenPassword(shop, account.password);
      await addActiveAccount(shop, { email: account.email, passwordHash, roles: options.role });
    });
    console.log(`Made the account ${account.email}.`);
  });

export async function printSignInLink(shop: Shop, accountId: number): Promise<void> {
  console.log('Open this link to set a password and sign in. It works once, within 24 hours:');
  console.log(await issueOperatorLink(shop, accountId));
}

async function activeAccountId(shop: Shop, address: string): Promise<number> {
  const account = await findCredentials(shop, { email: address.trim() });
  if (!account?.activated_at) throw new OperatorError(`There is no active account ${address}.`);
  return account.id;
}

const linkCommand = new Command('link')
  .description('print a one-time link that sets a new password and signs in')
  .argument('<email>')
  .action((address: string) =>
    withShop(async (shop) => printSignInLink(shop, await activeAccountId(shop, address))),
  );

const resetCommand = new Command('reset-2fa')
  .description('switch off the second factor of someone who lost their phone and recovery codes')
  .argument('<email>')
  .action((address: string) =>
    withShop(async (shop) => {
      const accountId = await activeAccountId(shop, address);
      await removeSecondFactor(shop, accountId);
      await logStaffAction(shop, null, {
        action: 'admin-staff.log.factorReset',
        subject: loggedIds(accountId),
      });
      console.log(`${address} now signs in without a code, and can set up a new one at /admin/me.`);
    }),
  );

const signOutCommand = new Command('sign-out')
  .description("end all of an account's sessions")
  .argument('<email>')
  .action((address: string) =>
    withShop(async (shop) => {
      await endSessions(shop, await activeAccountId(shop, address));
      console.log(`${address} is signed out everywhere.`);
    }),
  );

export const userCommand = new Command('user')
  .description('manage accounts')
  .addCommand(addCommand)
  .addCommand(linkCommand)
  .addCommand(signOutCommand)
  .addCommand(resetCommand);
