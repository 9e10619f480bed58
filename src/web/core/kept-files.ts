/** A browser cannot be given its files back, so a form that comes back names those kept for it. */
import { Readable } from 'node:stream';
import { KEPT_FILES } from '../../common/forms';
import { unique } from '../../common/lists';
import { sum } from '../../common/money';
import { type FieldErrors, invalid } from '../../common/refusal';
import { readContent } from '../../platform/content';
import { holdFile } from '../../platform/held-files';
import { keepNote, readNote } from '../../platform/sealed-notes';
import { randomToken } from '../../platform/tokens';
import type { UploadRule } from './route';
import type { UploadFolder } from './uploads';
import type { UploadedFile, Visit } from './visit';

/** A file goes to the storage in one piece. Only an import's can be larger. */
export const LARGEST_KEPT = 50_000_000;

interface FileNote {
  field: string;
  name: string;
  key: string;
}

function secretOf({ account }: Visit, token: string): string {
  return `file ${account?.id} ${token}`;
}

/** Of several files in one field, a fault that names one of them spares the others. */
function isAtFault(file: UploadedFile, faults: FieldErrors): boolean {
  const fault = faults[file.field];
  if (!fault) return false;
  const named = typeof fault === 'string' ? undefined : fault.values?.name;
  return named === undefined || named === file.name;
}

/** Leaves in the visit the files that were not refused, each with its `keptAs`. */
export async function keepFiles(visit: Visit, faults: FieldErrors): Promise<void> {
  const { shop, files } = visit;
  visit.files = files.filter((file) => !isAtFault(file, faults));
  for (const file of visit.files.filter(({ keptAs }) => !keptAs)) {
    const { field, name, content } = file;
    if (content.length > LARGEST_KEPT) continue;
    const token = randomToken();
    const note: FileNote = { field, name, key: await holdFile(shop, await readContent(content)) };
    await keepNote(shop, secretOf(visit, token), note);
    file.keptAs = token;
  }
}

async function readKeptFile(
  visit: Visit,
  token: string,
  folder: UploadFolder,
): Promise<UploadedFile | undefined> {
  const note = await readNote<FileNote>(visit.shop, secretOf(visit, token));
  const content = note && (await visit.shop.files.read(note.key));
  if (!content) return undefined;
  const { path = '', size: length, digest } = await folder.receive(Readable.from([content]));
  if (folder.failure) throw folder.failure;
  return { field: note.field, name: note.name, content: { path, length }, digest, keptAs: token };
}

/** Puts the kept files that the body names before the new ones. In a field for one, a new one wins. */
export async function restoreFiles(
  visit: Visit,
  { fields }: UploadRule,
  folder: UploadFolder,
): Promise<void> {
  const { [KEPT_FILES]: named = [], ...body } = visit.body;
  visit.body = body;
  const room = sum(Object.values(fields));
  const tokens = unique([named].flat().map(String));
  const kept: UploadedFile[] = [];
  for (const token of tokens.slice(0, room)) {
    const file = await readKeptFile(visit, token, folder);
    if (file && file.field in fields) kept.push(file);
  }
  const isReplaced = ({ field }: UploadedFile): boolean =>
    fields[field] === 1 && visit.files.some((file) => file.field === field);
  visit.files = [...kept.filter((file) => !isReplaced(file)), ...visit.files];
  if (kept.length < tokens.length) throw invalid('file_gone', 'errors.fileGone');
}
