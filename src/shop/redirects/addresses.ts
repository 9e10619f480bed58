/** One spelling for the many ways in which the same address is written. */
import { isUtf8 } from 'node:buffer';
import { isCampaignParameter } from '../../common/campaigns';

/** Its key must fit into an index of PostgreSQL. */
export const LONGEST_ADDRESS = 600;

const MOST_COMBINED_PARAMETERS = 5;
const ORIGIN = /^(https?:\/\/[^/?#]*|([\w-]+\.)+(sk|cz|com|eu|net|org|shop)(?=[/?#]|$))/i;

export interface Address {
  /** With its language prefix, and without a slash at the end. */
  path: string;
  /** As `name=value`, sorted. */
  parameters: string[];
  /** Parameters that only say where a visitor came from, as they were written. */
  campaign: string[];
}

/** Shops older than UTF-8 wrote their letters in Windows-1250. */
function decodeBytes(escapes: string): string {
  const bytes = Buffer.from(escapes.replaceAll('%', ''), 'hex');
  return isUtf8(bytes) ? bytes.toString() : new TextDecoder('windows-1250').decode(bytes);
}

/** Letters become readable; what would change the meaning of an address stays escaped. */
function respell(text: string): string {
  return text
    .replace(/(%[\da-f]{2})+/gi, decodeBytes)
    .normalize()
    .replace(/[%?#&\s\p{Cc}]/gu, encodeURIComponent);
}

/** Takes a path or a whole web address, whose domain and fragment do not count. */
export function parseAddress(text: string): Address {
  const [local = ''] = text.trim().replace(ORIGIN, '').split('#');
  const [path = '', ...query] = local.split('?');
  const pairs = query.join('&').split(/&(?:amp;)?/);
  return {
    path: `/${respell(path).split('/').filter(Boolean).join('/')}`,
    parameters: pairs
      .filter((pair) => pair && !isCampaignParameter(pair))
      .map((pair) => respell(pair.replaceAll('+', ' ')))
      .sort(),
    campaign: pairs.filter(isCampaignParameter),
  };
}

export function writeAddress({ path, parameters }: Omit<Address, 'campaign'>): string {
  return parameters.length > 0 ? `${path}?${parameters.join('&')}` : path;
}

export function addressKey({ path, parameters }: Omit<Address, 'campaign'>): string {
  const lowered = parameters.map((pair) => pair.toLowerCase()).sort();
  return writeAddress({ path: path.toLowerCase(), parameters: lowered });
}

/** The keys of the redirects that would cover the address, those with most parameters first. */
export function coveringKeys({ path, parameters }: Address): string[] {
  let choices: string[][] = [[]];
  for (const pair of parameters.slice(0, MOST_COMBINED_PARAMETERS)) {
    choices = choices.flatMap((choice) => [[...choice, pair], choice]);
  }
  const ranked = [parameters, ...choices].sort((a, b) => b.length - a.length);
  return [...new Set(ranked.map((choice) => addressKey({ path, parameters: choice })))];
}
