import { COMPANY } from '../../common/delivery';
import type { Country } from '../../common/markets';
import type { Branch } from '../../common/pickup';
import { Refusal } from '../../common/refusal';
import { type Findings, type RowFault, rowCause } from '../faults';
import type { Source } from '../source';
import { readXmlRecords, xmlOutline } from '../xml';
import { readBalikobotBranch } from './balikobot';
import { readGlsBranch } from './gls';
import { readPacketaBranch } from './packeta';
import { readPostOffice } from './post';
import { BadField, type Fields, fieldsOf, fromXml } from './values';

export interface BranchFormat {
  name: string;
  company: number;
  /** The element of one branch, in XML. */
  element?: string;
  /** The key of the list in JSON, if it is not one of the usual ones. */
  listKey?: string;
  /** Undefined for a branch in a country to which the shop does not deliver. */
  read(fields: Fields): Branch | undefined;
}

const PACKETA = {
  name: 'packeta',
  company: COMPANY.packeta,
  element: 'branch',
  read: readPacketaBranch,
};
const GLS = { name: 'gls', company: COMPANY.glsPoint, read: readGlsBranch };
const POST = {
  name: 'slovenska-posta',
  company: COMPANY.postOffice,
  element: 'POSTA',
  read: readPostOffice,
};

export function balikobotFormat(company: number, country: Country): BranchFormat {
  const read = (fields: Fields): Branch | undefined => readBalikobotBranch(fields, country);
  return { name: 'balikobot', company, listKey: 'branches', read };
}

export function recogniseBranches(source: Source): BranchFormat | undefined {
  const outline = xmlOutline(source);
  if (outline.includes('POSTA')) return POST;
  if (outline.includes('branches') && outline.includes('branch')) return PACKETA;
  if (source.shape !== 'json') return undefined;
  const has = (key: string): boolean => source.head.includes(`"${key}"`);
  if (has('contact') && has('countryCode')) return GLS;
  return has('id') && has('country') && (has('zip') || has('latitude')) ? PACKETA : undefined;
}

async function readJson(source: Source): Promise<unknown> {
  let text = '';
  for await (const part of source.text()) text += part;
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(422, 'unreadable_file', 'shipping.pickup.import.json');
  }
}

/** Each with its row: the line in XML, the position in JSON. */
async function* recordsOf(
  source: Source,
  { element, listKey }: BranchFormat,
): AsyncGenerator<[number, unknown]> {
  if (source.shape === 'xml' && element) {
    for await (const record of readXmlRecords(source, element))
      yield [record.line, fromXml(record)];
    return;
  }
  const body = fieldsOf(await readJson(source));
  const list = listKey ? body[listKey] : (body.items ?? body.data ?? body);
  const records = Object.values(fieldsOf(list));
  for (const [index, record] of records.entries()) yield [index + 1, record];
}

function faultOf(row: number, { column, value }: BadField): RowFault {
  const cause = value
    ? { key: 'shipping.pickup.import.value', values: { value } }
    : rowCause('required');
  return { row, column, cause };
}

/** The Slovak and Czech branches, closed ones too. Of two with one id, the later counts. */
export async function readBranches(
  source: Source,
  format: BranchFormat,
  findings: Pick<Findings, 'refuse'>,
): Promise<Branch[]> {
  const branches = new Map<string, Branch>();
  for await (const [row, record] of recordsOf(source, format)) {
    try {
      const branch = format.read(fieldsOf(record));
      if (branch) branches.set(branch.code, branch);
    } catch (error) {
      if (!(error instanceof BadField)) throw error;
      findings.refuse(faultOf(row, error));
    }
  }
  return [...branches.values()];
}
