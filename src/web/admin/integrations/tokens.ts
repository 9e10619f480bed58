import { z } from 'zod';
import { TokensPage } from '../../../../views/admin/integrations/TokensPage';
import { requiredText } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { API_SECTIONS, LONGEST_TOKEN_NAME, TOKENS_PATH } from '../../../common/integrations';
import { addToken, listTokens, revokeToken } from '../../../shop/integrations';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { ADMIN, adminForm, adminPage, levelFields, rightsAmong } from '../core';

async function tokensPage(visit: Visit, state?: FormState, secret?: string): Promise<Reply> {
  const { shop } = visit;
  const props = { tokens: await listTokens(shop), baseUrl: shop.env.baseUrl, state, secret };
  return adminPage(visit, TokensPage, props, visit.t('admin.nav.api-tokens'));
}

export const adminTokenRoutes: Route[] = [
  get(TOKENS_PATH, ADMIN, (visit) => tokensPage(visit)),
  ...adminForm({
    path: TOKENS_PATH,
    schema: z.object({ ...levelFields(API_SECTIONS), name: requiredText(LONGEST_TOKEN_NAME) }),
    act: ({ shop }, input) => addToken(shop, { name: input.name, scopes: rightsAmong(input) }),
    log: ({ name, scopes }) => ({
      action: 'admin-integrations.log.tokenAdded',
      subject: name,
      detail: scopes.join(' '),
      path: TOKENS_PATH,
    }),
    done: async (visit, { secret }) => ({
      ...(await tokensPage(visit, undefined, secret)),
      isShownOnce: true,
    }),
    refused: (visit, state) => tokensPage(visit, state),
  }),
  ...adminForm({
    path: `${TOKENS_PATH}/:id/revoke`,
    schema: z.object({}),
    act: (visit) => revokeToken(visit.shop, idParam(visit)),
    log: ({ name }) => ({
      action: 'admin-integrations.log.tokenRevoked',
      subject: name,
      path: TOKENS_PATH,
    }),
    done: (visit) =>
      redirect(visit.href(TOKENS_PATH), { phrase: 'admin-integrations.log.tokenRevoked' }),
  }),
];
