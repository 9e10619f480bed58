import { z } from 'zod';
import { SecondFactorPage } from '../../../views/sign-in/second-factor';
import { requiredText } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { PATHS } from '../../common/paths';
import { invalid } from '../../common/refusal';
import { spendCode } from '../../shop/staff';
import { form } from '../core/form';
import { type Reply, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { openSession } from './enter';
import { SECOND_FACTOR_PATH, findWait } from './second-factor-wait';

export const codeSchema = z.object({ code: requiredText(40) });

async function promptPage(visit: Visit, state?: FormState): Promise<Reply> {
  if (!(await findWait(visit))) {
    return redirect(visit.href(PATHS.signIn), {
      phrase: 'sign-in.secondFactor.expired',
      tone: 'warning',
    });
  }
  const meta = { title: visit.t('sign-in.secondFactor.title'), noIndex: true };
  return page(visit, SecondFactorPage, { action: SECOND_FACTOR_PATH, state }, meta);
}

export const secondFactorRoutes: Route[] = [
  get(SECOND_FACTOR_PATH, PUBLIC, (visit) => promptPage(visit)),
  ...form({
    ...PUBLIC,
    runs: 'in-steps',
    schema: codeSchema,
    async act(visit, { code }) {
      const wait = await findWait(visit);
      if (!wait) throw invalid('sign_in_expired', 'sign-in.secondFactor.expired');
      await spendCode(visit.shop, wait.accountId, code);
      await openSession(visit, wait.accountId, { type: wait.type });
      return wait.target;
    },
    page: {
      path: SECOND_FACTOR_PATH,
      done: (_visit, target) => redirect(target),
      refused: promptPage,
    },
  }),
];
