import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { OperatorError } from '../../src/common/refusal';
import {
  readArchivedFiles,
  readArchivedRows,
  verifyArchive,
  writeArchive,
} from '../../src/formats/backup';
import { FUZZ_TIMEOUT, bytesOf, damaged, fuzz } from './mutations';

const ROWS = [{ table: 'prices', rows: [[490], [1290]] }];
const FILES = [{ key: `attachments/${'long'.repeat(30)}`, content: Buffer.from('návod') }];
let folder, archive;

beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'jarmok-fuzz-'));
  const file = path.join(folder, 'valid.tar.gz');
  const tables = [{ name: 'prices', columns: [{ name: 'amount', kind: 'plain' }], rows: 2 }];
  await writeArchive(file, {
    manifest: { release: '1', createdAt: '2026-03-10T09:00:00Z', migrations: ['001'], tables },
    rows: Readable.from(ROWS),
    files: Readable.from(FILES),
  });
  archive = await readFile(file);
});
afterAll(() => rm(folder, { recursive: true }));

test(
  'a damaged backup is refused with the cause, or still gives exactly what was saved',
  () => {
    const tar = gunzipSync(archive);
    const input = fc.oneof(
      damaged(archive).map(bytesOf),
      damaged(tar).map(bytesOf),
      damaged(tar).map((text) => gzipSync(bytesOf(text))),
    );
    const file = path.join(folder, 'damaged.tar.gz');
    async function check(bytes) {
      await writeFile(file, bytes);
      const outcome = await verifyArchive(file).catch((error) => error);
      if (outcome instanceof OperatorError && bytes !== archive) return;
      expect(outcome).toMatchObject({ files: 1 });
      expect(await Readable.from(readArchivedRows(file)).toArray()).toEqual(ROWS);
      expect(await Readable.from(readArchivedFiles(file)).toArray()).toEqual(FILES);
    }
    return fuzz(60, input, check, [archive]);
  },
  FUZZ_TIMEOUT,
);
