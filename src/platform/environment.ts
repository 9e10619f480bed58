import { isIP } from 'node:net';
import path from 'node:path';
import { z } from 'zod';
import { OperatorError } from '../common/refusal';

export interface Bucket {
  /** The bucket's own address, without a trailing slash. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface Environment {
  dataDir: string;
  host: string;
  port: number;
  /** The public address, without a trailing slash. */
  baseUrl: string;
  databaseUrl?: string;
  /** Files are kept here instead of in the data folder. */
  bucket?: Bucket;
  backupDir: string;
  /** How many nightly backups are kept. With 0, none is made. */
  backupsKept: number;
  smtpUrl?: string;
  packServiceUrl?: string;
  /** IP addresses that suppliers' feeds may be fetched from, although they are not public. */
  privateFeedAddresses: string[];
  trustProxy: boolean | number | string;
  pageCache: boolean;
  rateLimits: boolean;
  staffIdleHours: number;
  staffSessionHours: number;
  logLevel: string;
}

function address(protocol: RegExp, example: string): z.ZodOptional<z.ZodURL> {
  return z.url({ protocol, error: `must be an address such as ${example}` }).optional();
}

const onOrOff = z.enum(['on', 'off'], 'must be "on" or "off"').default('on');
const PROXY_LIST =
  /^(on|off|true|false|((loopback|linklocal|uniquelocal|[\da-f.:/]+)(\s*,\s*|$))+)$/i;
const PORT_RULE = 'must be a whole number from 0 to 65535';
const KEEP_RULE = 'must be a whole number from 0 to 1000';

const HOURS_RULE = 'must be a number of hours, at least 0.25';
const hours = z.coerce.number(HOURS_RULE).min(0.25, HOURS_RULE);

const variables = z.object({
  DATA_DIR: z.string().default('./data'),
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce
    .number(PORT_RULE)
    .int(PORT_RULE)
    .min(0, PORT_RULE)
    .max(65535, PORT_RULE)
    .default(3000),
  BASE_URL: address(/^https?$/, 'https://shop.example').refine(
    (url) => !url || !URL.canParse(url) || new URL(url).pathname === '/',
    'must have no path: the shop lives at the root of its domain',
  ),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address such as postgres://user@host/shop')
    .optional(),
  S3_URL: address(/^https?$/, 'https://s3.example/bucket').refine(
    (url) => !url || !/[@?#]/.test(url),
    "must be the bucket's address alone, without keys or parameters",
  ),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUP_KEEP: z.coerce
    .number(KEEP_RULE)
    .int(KEEP_RULE)
    .min(0, KEEP_RULE)
    .max(1000, KEEP_RULE)
    .default(7),
  SMTP_URL: address(/^smtps?$/, 'smtps://user:password@mail.example'),
  PACK_SERVICE_URL: address(/^https?$/, 'https://points.example'),
  PRIVATE_FEED_ADDRESSES: z
    .string()
    .default('')
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine((list) => list.every(isIP), 'must be a list of IP addresses, such as 192.168.1.5'),
  TRUST_PROXY: z
    .string()
    .regex(PROXY_LIST, 'must be off, on, loopback, a number of proxies, or a list of addresses')
    .default('loopback'),
  PAGE_CACHE: onOrOff,
  RATE_LIMITS: onOrOff,
  STAFF_IDLE_HOURS: hours.default(8),
  STAFF_SESSION_HOURS: hours.default(72),
  LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('info'),
});

function readTrustProxy(value: string): Environment['trustProxy'] {
  if (['off', 'false'].includes(value)) return false;
  if (['on', 'true'].includes(value)) return true;
  return /^\d+$/.test(value) ? Number(value) : value;
}

function readBucket(values: z.infer<typeof variables>): Bucket | undefined {
  const {
    S3_URL: url,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  } = values;
  if (!url && !accessKeyId && !secretAccessKey) return undefined;
  if (!url || !accessKeyId || !secretAccessKey) {
    throw new OperatorError(
      'S3_URL, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY must be set together',
    );
  }
  return { url: url.replace(/\/+$/, ''), region: values.S3_REGION, accessKeyId, secretAccessKey };
}

/** The variables that lead another process to the same database and files. */
export function placeVariables({ dataDir, databaseUrl, bucket }: Environment): NodeJS.ProcessEnv {
  return {
    DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    S3_URL: bucket?.url,
    S3_REGION: bucket?.region,
    S3_ACCESS_KEY_ID: bucket?.accessKeyId,
    S3_SECRET_ACCESS_KEY: bucket?.secretAccessKey,
  };
}

export function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

const OWN_COMPUTER = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/;

/** Whether anyone but the person at this computer can open the shop. */
export function hasPublicAddress({ baseUrl }: Environment): boolean {
  return !OWN_COMPUTER.test(baseUrl);
}

export function readEnvironment(source: Record<string, string | undefined>): Environment {
  const given = Object.fromEntries(Object.entries(source).filter(([, value]) => value));
  const result = variables.safeParse(given);
  if (!result.success) {
    const faults = result.error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`);
    throw new OperatorError(faults.join('; '));
  }
  const values = result.data;
  return {
    dataDir: path.resolve(values.DATA_DIR),
    host: values.HOST,
    port: values.PORT,
    baseUrl: new URL(values.BASE_URL ?? localUrl(values.HOST, values.PORT)).origin,
    databaseUrl: values.DATABASE_URL,
    bucket: readBucket(values),
    backupDir: path.resolve(values.BACKUP_DIR ?? path.join(values.DATA_DIR, 'backups')),
    backupsKept: values.BACKUP_KEEP,
    smtpUrl: values.SMTP_URL,
    packServiceUrl: values.PACK_SERVICE_URL?.replace(/\/$/, ''),
    privateFeedAddresses: values.PRIVATE_FEED_ADDRESSES,
    trustProxy: readTrustProxy(values.TRUST_PROXY),
    pageCache: values.PAGE_CACHE === 'on',
    rateLimits: values.RATE_LIMITS === 'on',
    staffIdleHours: values.STAFF_IDLE_HOURS,
    staffSessionHours: values.STAFF_SESSION_HOURS,
    logLevel: values.LOG_LEVEL,
  };
}
