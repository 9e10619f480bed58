import { OperatorError } from '../../common/refusal';
import { isStorageKey } from '../../platform/storage';
import { cutShort, damaged, notBackup, readEntries } from './entries';
import {
  CHECKSUMS,
  type Entry,
  FORMAT,
  type FilePart,
  MANIFEST,
  type Manifest,
  type RowsPart,
  checksumLine,
  manifestSchema,
} from './layout';

export interface VerifiedArchive {
  manifest: Manifest;
  rowBytes: number;
  fileBytes: number;
  files: number;
}

function tableOf({ name }: Entry): string | undefined {
  return /^tables\/(\w+)\/\d+\.jsonl$/.exec(name)?.[1];
}

function keyOf({ name }: Entry): string | undefined {
  const key = name.slice('files/'.length);
  return name.startsWith('files/') && isStorageKey(key) ? key : undefined;
}

function parseManifest(file: string, { name, content }: Entry): Manifest {
  if (name !== MANIFEST) throw notBackup(file);
  let given: { format?: unknown };
  try {
    given = Object(JSON.parse(content.toString())) as typeof given;
  } catch {
    throw damaged(file, 'its manifest is unreadable');
  }
  if (typeof given.format === 'number' && given.format > FORMAT) {
    throw new OperatorError(
      `${file} comes from a newer release (format ${given.format}). Upgrade Jarmok to open it.`,
    );
  }
  const { data } = manifestSchema.safeParse(given);
  if (!data) throw damaged(file, 'its manifest is incomplete');
  return data;
}

function compareChecksums(file: string, found: string[], listed: Buffer): void {
  const expected = listed.toString().split(/(?<=\n)/);
  const wrong = found.find((line, index) => line !== expected[index]);
  const nameIn = (line: string): string => line.replace(/^\w+/, '').trim();
  if (wrong) throw damaged(file, `the checksum of ${nameIn(wrong)} does not match`);
  const missing = expected[found.length];
  if (missing) throw damaged(file, `${nameIn(missing)} is missing`);
}

/** Reads the whole archive, and refuses it unless every entry is there and unchanged. */
export async function verifyArchive(file: string): Promise<VerifiedArchive> {
  let archive: VerifiedArchive | undefined;
  let listed: Buffer | undefined;
  const checksums: string[] = [];
  for await (const entry of readEntries(file)) {
    if (!archive) {
      archive = { manifest: parseManifest(file, entry), rowBytes: 0, fileBytes: 0, files: 0 };
    } else if (entry.name === CHECKSUMS) {
      listed = entry.content;
      continue;
    } else if (tableOf(entry) && archive.files === 0) {
      archive.rowBytes += entry.content.length;
    } else if (keyOf(entry)) {
      archive.fileBytes += entry.content.length;
      archive.files += 1;
    } else throw damaged(file, `${entry.name} does not belong in it`);
    checksums.push(checksumLine(entry));
  }
  if (!archive) throw notBackup(file);
  if (!listed) throw cutShort(file);
  compareChecksums(file, checksums, listed);
  return archive;
}

/** Of a verified archive. */
export async function* readArchivedRows(file: string): AsyncGenerator<RowsPart> {
  for await (const entry of readEntries(file)) {
    if (keyOf(entry)) return;
    const table = tableOf(entry);
    if (!table) continue;
    const lines = entry.content.toString().split('\n').filter(Boolean);
    yield { table, rows: lines.map((line) => JSON.parse(line) as RowsPart['rows'][number]) };
  }
}

/** Of a verified archive. */
export async function* readArchivedFiles(file: string): AsyncGenerator<FilePart> {
  for await (const entry of readEntries(file)) {
    const key = keyOf(entry);
    if (key) yield { key, content: entry.content };
  }
}
