/**
 * What the shop holds for a browser between two requests. Only the browser has the secret, so the
 * database and its backups gain no personal data from it.
 */
import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { DAY, HOUR } from '../common/dates';
import { sweepRows } from './database/batches';
import { defineJob } from './jobs';
import type { Platform } from './platform';
import { sha256 } from './tokens';

export const NOTE_LIFETIME = DAY;

const CIPHER = 'aes-256-gcm';

function keyFrom(secret: string): Buffer {
  return hash('sha256', `seal ${secret}`, 'buffer');
}

/** The secret must hold a random token. */
export function seal(secret: string, value: unknown): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, keyFrom(secret), nonce);
  const packed = deflateRawSync(JSON.stringify(value));
  const content = Buffer.concat([cipher.update(packed), cipher.final()]);
  return [nonce, cipher.getAuthTag(), content].map((part) => part.toString('base64')).join('.');
}

export function unseal<Value>(secret: string, sealed: string): Value {
  const parts = sealed.split('.').map((part) => Buffer.from(part, 'base64'));
  const [nonce, tag, content] = parts as [Buffer, Buffer, Buffer];
  const decipher = createDecipheriv(CIPHER, keyFrom(secret), nonce).setAuthTag(tag);
  const packed = Buffer.concat([decipher.update(content), decipher.final()]);
  return JSON.parse(inflateRawSync(packed).toString()) as Value;
}

export async function keepNote(
  { db, clock }: Platform,
  secret: string,
  value: unknown,
): Promise<void> {
  const note = { id: sha256(secret), content: seal(secret, value), created_at: clock.now() };
  await db('sealed_notes').insert(note);
}

export async function readNote<Value>(
  { db, clock }: Platform,
  secret: string,
): Promise<Value | undefined> {
  const note = await db('sealed_notes')
    .where({ id: sha256(secret) })
    .where('created_at', '>', clock.now() - NOTE_LIFETIME)
    .first('content');
  return note && unseal<Value>(secret, note.content);
}

async function sweepNotes({ db, clock }: Platform): Promise<void> {
  await sweepRows(db, { table: 'sealed_notes' }, (notes) =>
    notes.where('created_at', '<=', clock.now() - NOTE_LIFETIME),
  );
}

export const formsSweepNotesJob = defineJob('forms.sweepNotes', sweepNotes, { every: 6 * HOUR });
