import { type Instant, MINUTE } from '../../common/dates';
import { found, invalid } from '../../common/refusal';
import { SECTION_RIGHTS, type SectionRight, holds, parseRights } from '../../common/rights';
import { type RowOf, insertRow, selectRows } from '../../platform/database';
import { writeInPassing } from '../../platform/passing-writes';
import { randomToken, sha256 } from '../../platform/tokens';
import { type Shop, transact } from '../shop';
import { deleteWebhooks } from '../webhooks';

/** Lets a scanner of leaked secrets, and a person, tell what it is. */
const PREFIX = 'jarmok_';
const USE_NOTED_EVERY = 5 * MINUTE;

export interface ApiToken {
  id: number;
  name: string;
  /** Its last characters, by which the owner tells which one a program holds. */
  ending: string;
  scopes: SectionRight[];
  createdAt: Instant;
  usedAt: Instant | null;
  revokedAt: Instant | null;
}

export interface TokenDraft {
  name: string;
  scopes: SectionRight[];
}

function toToken(row: RowOf<'api_tokens'>): ApiToken {
  return {
    id: row.id,
    name: row.name,
    ending: row.ending,
    scopes: parseRights(row.scopes),
    createdAt: row.created_at,
    usedAt: row.used_at,
    revokedAt: row.revoked_at,
  };
}

/** Changing includes reading, so only the higher level of a section is kept. */
function highestOf(scopes: SectionRight[]): SectionRight[] {
  const isImplied = (scope: SectionRight): boolean =>
    scopes.some((other) => other !== scope && holds([other], scope));
  return SECTION_RIGHTS.filter((scope) => scopes.includes(scope) && !isImplied(scope));
}

/** The secret is known only now: the shop keeps its hash. */
export function addToken(shop: Shop, draft: TokenDraft): Promise<ApiToken & { secret: string }> {
  const scopes = highestOf(draft.scopes);
  const secret = PREFIX + randomToken();
  return transact(shop, async ({ db, clock }) => {
    if (scopes.length === 0) throw invalid('no_scope', 'admin-integrations.tokens.noScope');
    const row = {
      name: draft.name,
      hash: sha256(secret),
      ending: secret.slice(-4),
      scopes: scopes.join(' '),
      created_at: clock.now(),
      used_at: null,
      revoked_at: null,
    };
    return { ...toToken({ ...row, id: await insertRow(db, 'api_tokens', row) }), secret };
  });
}

/** Those that work come first, and the newest first among them. */
export async function listTokens({ db }: Shop): Promise<ApiToken[]> {
  const rows = await db('api_tokens').orderByRaw('revoked_at is not null, id desc');
  return rows.map(toToken);
}

/** Its row stays, since the staff's log names it. */
export function revokeToken(shop: Shop, id: number): Promise<ApiToken> {
  return transact(shop, async (shop) => {
    const { db, clock } = shop;
    await deleteWebhooks(shop, { token_id: id });
    await db('api_tokens').where({ id, revoked_at: null }).update({ revoked_at: clock.now() });
    return toToken(found(await db('api_tokens').where({ id }).first()));
  });
}

/** The working token that has this secret, with its use noted. */
export async function recogniseToken(shop: Shop, secret: string): Promise<ApiToken | undefined> {
  const sql = 'select * from api_tokens where hash = ? and revoked_at is null';
  const [row] = await selectRows<RowOf<'api_tokens'>>(shop.db, sql, [sha256(secret)]);
  if (!row) return undefined;
  const now = shop.clock.now();
  if (Math.abs(now - (row.used_at ?? 0)) >= USE_NOTED_EVERY) {
    await writeInPassing(shop, async ({ db }) => {
      await db('api_tokens').where({ id: row.id }).update({ used_at: now });
    });
  }
  return toToken(row);
}
