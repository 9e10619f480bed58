import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ROLES, type Role } from '../../common/roles';
import type { Platform } from '../../platform/platform';
import { chooseRights } from '../../shop/customers';
import { addActiveAccount, hashPassword } from '../../shop/sign-in';
import type { Shop } from '../../shop/shop';
import { daysAgo } from './demo';

export const DEMO_PEOPLE: Record<Role, { email: string; firstName: string; lastName: string }> = {
  ROLE_CONSUMER: { email: 'zakaznik@demo.example', firstName: 'Jana', lastName: 'Kováčová' },
  ROLE_WHOLESALE: { email: 'velkoobchod@demo.example', firstName: 'Peter', lastName: 'Hruška' },
  ROLE_SELLER: { email: 'predajca@demo.example', firstName: 'Mária', lastName: 'Lipová' },
  ROLE_INFLUENCER: { email: 'influencer@demo.example', firstName: 'Nina', lastName: 'Veselá' },
  ROLE_STORY: { email: 'raketak@demo.example', firstName: 'Tomáš', lastName: 'Sokol' },
  ROLE_ADMIN: { email: 'spravca@demo.example', firstName: 'Zuzana', lastName: 'Malá' },
  ROLE_PACKER: { email: 'sklad@demo.example', firstName: 'Martin', lastName: 'Dub' },
  ROLE_CARE: { email: 'podpora@demo.example', firstName: 'Lucia', lastName: 'Tichá' },
  ROLE_ACCOUNTANT: { email: 'uctovnik@demo.example', firstName: 'Pavol', lastName: 'Presný' },
  ROLE_AGENCY: { email: 'agentura@demo.example', firstName: 'Ema', lastName: 'Jasná' },
  ROLE_STAFF: { email: 'brigada@demo.example', firstName: 'Filip', lastName: 'Mladý' },
};

const DAYS_SINCE_SIGN_UP = 200;

function passwordFile({ env }: Platform): string {
  return path.join(env.dataDir, 'demo-accounts.txt');
}

/** The passwords are random, because a demo may be left open to the internet. */
export async function addDemoAccounts(shop: Shop): Promise<void> {
  const lines: string[] = [];
  for (const role of ROLES) {
    const person = DEMO_PEOPLE[role];
    const password = randomBytes(8).toString('hex');
    const account = { ...person, roles: [role], passwordHash: await hashPassword(password) };
    const id = await addActiveAccount(daysAgo(shop, DAYS_SINCE_SIGN_UP), account);
    if (role === 'ROLE_STAFF') await chooseRights(shop, id, ['products:write', 'stock:read']);
    lines.push(`  ${role.padEnd(16)} ${person.email.padEnd(25)} ${password}\n`);
  }
  await mkdir(shop.env.dataDir, { recursive: true });
  await writeFile(passwordFile(shop), lines.join(''), { mode: 0o600 });
}

/** A line for each account, with its role, address and password; nothing in any other shop. */
export async function readDemoAccounts(shop: Shop): Promise<string | undefined> {
  const file = passwordFile(shop);
  return shop.settings['shop.demo'] && existsSync(file) ? readFile(file, 'utf8') : undefined;
}
