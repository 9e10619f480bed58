import { OperatorError } from '../../common/refusal';
import { isStorageKey } from '../../platform/storage';
import { sha256 } from '../../platform/tokens';
import { cutShort, damaged, notBackup, readEntries } from './entries';
import {
  CHECKSUMS,
  type Entry,
  type FilePart,
  MANIFEST,
  type Manifest,
  type RowsPart,
  SHARED_LIST,
  SHARING_FORMAT,
  type SharedFile,
  WHOLE_FORMAT,
  checksumLine,
  manifestSchema,
  sharedListSchema,
} from './layout';
import { type Archive, inSmallGroups, sourceOf } from './source';

export interface ArchiveHead {
  manifest: Manifest;
  shared: SharedFile[];
}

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
  if (typeof given.format === 'number' && given.format > SHARING_FORMAT) {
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

function parseSharedList(file: string, { name, content }: Entry): SharedFile[] {
  if (name !== SHARED_LIST) throw damaged(file, `${SHARED_LIST} is missing`);
  try {
    return sharedListSchema.parse(JSON.parse(content.toString()));
  } catch {
    throw damaged(file, 'its list of files is unreadable');
  }
}

/** Reads only the archive's beginning. A whole archive shares no files. */
export async function readArchiveHead(archive: Archive): Promise<ArchiveHead> {
  const { name } = sourceOf(archive);
  let manifest: Manifest | undefined;
  for await (const entry of readEntries(archive)) {
    if (manifest) return { manifest, shared: parseSharedList(name, entry) };
    manifest = parseManifest(name, entry);
    if (manifest.format === WHOLE_FORMAT) return { manifest, shared: [] };
  }
  throw manifest ? cutShort(name) : notBackup(name);
}

/** The rows and the files inside the archive. Throws at the end if any was changed or lost. */
async function* readCheckedEntries(archive: Archive, head: ArchiveHead): AsyncGenerator<Entry> {
  const { name } = sourceOf(archive);
  const headLength = head.manifest.format === WHOLE_FORMAT ? 1 : 2;
  const checksums: string[] = [];
  let listed: Buffer | undefined;
  let haveFilesBegun = false;
  for await (const entry of readEntries(archive)) {
    if (entry.name === CHECKSUMS) {
      listed = entry.content;
      continue;
    }
    checksums.push(checksumLine(entry));
    if (checksums.length <= headLength) continue;
    if (keyOf(entry)) haveFilesBegun = true;
    else if (!tableOf(entry) || haveFilesBegun)
      throw damaged(name, `${entry.name} does not belong in it`);
    yield entry;
  }
  if (!listed) throw cutShort(name);
  compareChecksums(name, checksums, listed);
}

/** Throws unless it has the content that the archive lists. */
async function readSharedFile(archive: Archive, file: SharedFile): Promise<Buffer> {
  const source = sourceOf(archive);
  const content = await source.readShared(file);
  if (sha256(content) === file.sha256) return content;
  throw damaged(source.name, `the checksum of its file ${file.key} does not match`);
}

/** What follows the manifest in the whole archive, wherever this one keeps its files. */
export async function* readWholeEntries(
  archive: Archive,
  head: ArchiveHead,
): AsyncGenerator<Entry> {
  yield* readCheckedEntries(archive, head);
  for (const group of inSmallGroups(head.shared)) {
    yield* await Promise.all(
      group.map(async (file) => ({
        name: `files/${file.key}`,
        content: await readSharedFile(archive, file),
      })),
    );
  }
}

/** Reads the archive and its shared files, and refuses it unless all are there and unchanged. */
export async function verifyArchive(archive: Archive): Promise<VerifiedArchive> {
  const head = await readArchiveHead(archive);
  const verified = { manifest: head.manifest, rowBytes: 0, fileBytes: 0, files: 0 };
  for await (const entry of readWholeEntries(archive, head)) {
    if (tableOf(entry)) verified.rowBytes += entry.content.length;
    else {
      verified.fileBytes += entry.content.length;
      verified.files += 1;
    }
  }
  return verified;
}

/** Of a verified archive. */
export async function* readArchivedRows(archive: Archive): AsyncGenerator<RowsPart> {
  for await (const entry of readEntries(archive)) {
    if (keyOf(entry)) return;
    const table = tableOf(entry);
    if (!table) continue;
    const lines = entry.content.toString().split('\n').filter(Boolean);
    yield { table, rows: lines.map((line) => JSON.parse(line) as RowsPart['rows'][number]) };
  }
}

/** Of a verified archive. */
export async function* readArchivedFiles(archive: Archive): AsyncGenerator<FilePart> {
  for await (const entry of readWholeEntries(archive, await readArchiveHead(archive))) {
    const key = keyOf(entry);
    if (key) yield { key, content: entry.content };
  }
}
