/** The archive's format, as in docs/operator/backups.md. Every later release must read it. */
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { isStorageKey } from '../../platform/storage';

export const WHOLE_FORMAT = 1;
/** The archive only lists its files, which lie beside it and are shared with other archives. */
export const SHARING_FORMAT = 2;
export const SHARED_FOLDER = 'stored-files';
export const SHARED_LIST = 'files.json';
export const MANIFEST = 'manifest.json';
export const CHECKSUMS = 'SHA256SUMS';

const identifier = z.string().regex(/^\w+$/);
const count = z.number().int().min(0);

export const manifestSchema = z.object({
  format: z.literal([WHOLE_FORMAT, SHARING_FORMAT]),
  release: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  tables: z.array(
    z.object({
      name: identifier,
      columns: z
        .array(z.object({ name: identifier, kind: z.enum(['plain', 'boolean', 'json', 'binary']) }))
        .min(1),
      rows: count,
      lastId: count.optional(),
    }),
  ),
});

export type Manifest = z.infer<typeof manifestSchema>;

export const SHA256 = /^[\da-f]{64}$/;

export const sharedListSchema = z.array(
  z.object({
    key: z.string().refine(isStorageKey),
    sha256: z.string().regex(SHA256),
    bytes: count,
  }),
);

export type SharedFile = z.infer<typeof sharedListSchema>[number];

export interface RowsPart {
  table: string;
  rows: (string | number | boolean | null)[][];
}

export interface FilePart {
  key: string;
  content: Buffer;
}

export interface Entry {
  name: string;
  content: Buffer;
}

/** As `sha256sum` writes it. */
export function checksumLine({ name, content }: Entry): string {
  return `${createHash('sha256').update(content).digest('hex')}  ${name}\n`;
}
