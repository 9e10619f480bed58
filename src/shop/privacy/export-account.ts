import { toIsoTime } from '../../common/dates';
import type { Shop } from '../shop';
import { DATA_PARTS, loadPerson } from './account-data/parts';

const INDENT = '  ';

function withReadableMoments(key: string, value: unknown): unknown {
  return key.endsWith('_at') && typeof value === 'number' ? toIsoTime(value) : value;
}

function newLine(depth: number): string {
  return `\n${INDENT.repeat(depth)}`;
}

function jsonAt(depth: number, value: unknown): string {
  const json = JSON.stringify(value ?? null, withReadableMoments, INDENT);
  return json.replaceAll('\n', newLine(depth));
}

function isBatches(value: unknown): value is AsyncIterable<unknown[]> {
  return Symbol.asyncIterator in Object(value);
}

async function* writeList(batches: AsyncIterable<unknown[]>): AsyncGenerator<string> {
  let isEmpty = true;
  for await (const items of batches) {
    if (items.length === 0) continue;
    yield (isEmpty ? '[' : ',') + items.map((item) => newLine(2) + jsonAt(2, item)).join(',');
    isEmpty = false;
  }
  yield isEmpty ? '[]' : `${newLine(1)}]`;
}

/**
 * Everything held about the account's holder, as a JSON file (art. 15 and 20 GDPR).
 * It is made only as fast as it is read.
 */
export async function* exportAccount(shop: Shop, accountId: number): AsyncGenerator<string> {
  const person = await loadPerson(shop, accountId);
  const head = {
    shop: shop.settings['shop.name'],
    exported_at: shop.clock.now(),
    amounts: 'in hundredths of the currency',
  };
  yield jsonAt(0, head).replace(/\n}$/, '');
  for (const part of DATA_PARTS) {
    const data = await part.read(shop, person);
    yield `,${newLine(1)}"${part.name}": `;
    if (isBatches(data)) yield* writeList(data);
    else yield jsonAt(1, data);
  }
  yield '\n}';
}
