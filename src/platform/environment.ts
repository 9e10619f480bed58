import path from 'node:path';
import { z } from 'zod';
import { OperatorError } from '../common/refusal';

export interface Environment {
  dataDir: string;
  host: string;
  port: number;
  /** The public address, without a trailing slash. */
  baseUrl: string;
  databaseUrl?: string;
  smtpUrl?: string;
  packServiceUrl?: string;
  trustProxy: boolean | number | string;
  pageCache: boolean;
  rateLimits: boolean;
  logLevel: string;
}

function address(protocol: RegExp, example: string): z.ZodOptional<z.ZodURL> {
  return z.url({ protocol, error: `must be an address such as ${example}` }).optional();
}

const onOrOff = z.enum(['on', 'off'], 'must be "on" or "off"').default('on');
const PORT_RULE = 'must be a whole number from 0 to 65535';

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
  SMTP_URL: address(/^smtps?$/, 'smtps://user:password@mail.example'),
  PACK_SERVICE_URL: address(/^https?$/, 'https://points.example'),
  TRUST_PROXY: z.string().default('off'),
  PAGE_CACHE: onOrOff,
  RATE_LIMITS: onOrOff,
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

export function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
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
    smtpUrl: values.SMTP_URL,
    packServiceUrl: values.PACK_SERVICE_URL?.replace(/\/$/, ''),
    trustProxy: readTrustProxy(values.TRUST_PROXY),
    pageCache: values.PAGE_CACHE === 'on',
    rateLimits: values.RATE_LIMITS === 'on',
    logLevel: values.LOG_LEVEL,
  };
}
