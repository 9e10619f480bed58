/** An identity file of age whose comments say where the copies are, so that it is all one needs. */
import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { OperatorError } from '../../common/refusal';
import type { Bucket } from '../../platform/environment';
import { type KeyPair, keyPairOf } from './age';

export interface KeyFile extends KeyPair {
  bucket: Bucket;
}

const LONGEST_FILE = 10_000;
const IDENTITY = /^\s*(AGE-SECRET-KEY-\S*)/m;
const LABELS: Record<keyof Bucket, string> = {
  url: 'bucket',
  region: 'region',
  accessKeyId: 'access-key-id',
  secretAccessKey: 'secret-access-key',
};

/** `notes` are lines for the person who opens the file. */
export function writeKeyFile({ bucket, identity }: KeyFile, notes: string[]): string {
  const fields = Object.entries(LABELS).map(
    ([field, label]) => `${label}: ${bucket[field as keyof Bucket]}`,
  );
  const comments = [...notes, '', ...fields].map((line) => `# ${line}`.replace(/\s+/g, ' ').trim());
  return `${[...comments, identity].join('\n')}\n`;
}

/** Nothing if the file is something else, such as an archive, or cannot be read. */
export async function readKeyFile(file: string): Promise<KeyFile | undefined> {
  const content = await text(createReadStream(file, { end: LONGEST_FILE })).catch(() => '');
  const [, identity] = IDENTITY.exec(content) ?? [];
  if (!identity || content.includes('\0')) return undefined;

  function valueOf(field: keyof Bucket): string {
    const [, value] = new RegExp(`^# ${LABELS[field]}: *(\\S+)`, 'm').exec(content) ?? [];
    if (value && (field !== 'url' || URL.canParse(value))) return value;
    throw new OperatorError(`${file} lacks a valid line "# ${LABELS[field]}: …". Add it.`);
  }
  const pair = await keyPairOf(identity).catch(() => {
    throw new OperatorError(`The key in ${file} is damaged: a character is wrong or missing.`);
  });
  const bucket = {
    url: valueOf('url').replace(/\/+$/, ''),
    region: valueOf('region'),
    accessKeyId: valueOf('accessKeyId'),
    secretAccessKey: valueOf('secretAccessKey'),
  };
  return { ...pair, bucket };
}
