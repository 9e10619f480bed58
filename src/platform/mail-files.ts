import { mkdir, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ignoreMissing } from './storage';
import { randomToken } from './tokens';

/** A mail has one recipient and no name for it. A long address is folded onto the next line. */
const RECIPIENT = /^To:\s*<?([^\s>]+)/m;

function mailFolder(dataDir: string): string {
  return path.join(dataDir, 'mail');
}

export async function writeMailFile(dataDir: string, message: Buffer): Promise<void> {
  const folder = mailFolder(dataDir);
  await mkdir(folder, { recursive: true });
  const time = new Date().toISOString().replaceAll(':', '-');
  const file = path.join(folder, `${time}-${randomToken().slice(0, 8)}.eml`);
  try {
    await writeFile(file, message);
  } catch (error) {
    await rm(file, { force: true });
    throw error;
  }
}

/** The recipients are in lower case. */
export async function removeMailFiles(dataDir: string, recipients: string[]): Promise<void> {
  const folder = mailFolder(dataDir);
  const names = (await readdir(folder).catch(ignoreMissing)) ?? [];
  for (const name of names.filter((each) => each.endsWith('.eml'))) {
    const file = path.join(folder, name);
    const message = (await readFile(file, 'utf8').catch(ignoreMissing)) ?? '';
    const [, recipient = ''] = RECIPIENT.exec(message) ?? [];
    if (recipients.includes(recipient.toLowerCase())) await rm(file, { force: true });
  }
}
