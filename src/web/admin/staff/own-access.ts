import { z } from 'zod';
import { OwnAccessPage, type FactorStage } from '../../../../views/admin/staff/OwnAccessPage';
import type { FormState } from '../../../common/forms';
import { OWN_ACCESS_PATH } from '../../../common/office-access';
import { LONGEST_PASSWORD } from '../../../common/security';
import { qrSvg } from '../../../formats/qr';
import { endSessions } from '../../../platform/sessions';
import { confirmOwner, needsCurrentPassword } from '../../../shop/sign-in';
import {
  authenticatorAddress,
  beginSecondFactor,
  confirmSecondFactor,
  countRecoveryCodes,
  findSecondFactor,
  removeSecondFactor,
  spendCode,
} from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf } from '../../core/visit';
import { codeSchema } from '../../sign-in/second-factor';
import { ADMIN, SAVED, adminForm, adminPage } from '../core';

async function stageOf(visit: Visit): Promise<FactorStage> {
  const { shop, session } = visit;
  const { id, email } = accountOf(visit);
  const factor = await findSecondFactor(shop, id);
  if (!factor) return { name: 'off' };
  if (factor.isConfirmed) return { name: 'on', codesLeft: await countRecoveryCodes(shop, id) };
  const address = authenticatorAddress(shop, email, factor.secret);
  return {
    name: 'begun',
    address,
    secret: factor.secret,
    qrSvg: await qrSvg(address),
    asksPassword: needsCurrentPassword(shop, session.content.signedInAt),
  };
}

function show(visit: Visit, stage: FactorStage, state?: FormState): Promise<Reply> {
  const { email, lacksSecondFactor } = accountOf(visit);
  const props = { email, stage, state, isAwaited: lacksSecondFactor && stage.name !== 'confirmed' };
  return adminPage(visit, OwnAccessPage, props, visit.t('admin.myAccess'));
}

async function ownAccessPage(visit: Visit, state?: FormState): Promise<Reply> {
  return show(visit, await stageOf(visit), state);
}

async function endOtherSessions({ shop, session }: Visit, accountId: number): Promise<void> {
  const { cartId, signedInAt } = session.content;
  await endSessions(shop, accountId);
  await session.renew({ accountId, cartId, signedInAt });
}

export const ownAccessRoutes: Route[] = [
  get(OWN_ACCESS_PATH, ADMIN, (visit) => ownAccessPage(visit)),
  ...adminForm({
    path: `${OWN_ACCESS_PATH}/begin`,
    schema: z.object({}),
    act: (visit) => beginSecondFactor(visit.shop, accountOf(visit).id),
    log: () => undefined,
    done: (visit) => redirect(visit.href(OWN_ACCESS_PATH)),
  }),
  ...adminForm({
    path: `${OWN_ACCESS_PATH}/confirm`,
    runs: 'in-steps',
    schema: codeSchema.extend({ currentPassword: z.string().max(LONGEST_PASSWORD).optional() }),
    async act(visit, { code, currentPassword }) {
      const { shop, session } = visit;
      const account = accountOf(visit);
      const { signedInAt } = session.content;
      await confirmOwner(shop, account, {
        currentPassword,
        signedInAt,
      });
      const codes = await confirmSecondFactor(shop, account.id, code);
      // The other sessions began without a code.
      await endOtherSessions(visit, account.id);
      return codes;
    },
    log: () => ({ action: 'admin-staff.log.factorOn' }),
    async done(visit, codes) {
      return { ...(await show(visit, { name: 'confirmed', codes })), isShownOnce: true };
    },
    refused: ownAccessPage,
  }),
  ...adminForm({
    path: `${OWN_ACCESS_PATH}/off`,
    runs: 'in-steps',
    schema: codeSchema,
    async act(visit, { code }) {
      await spendCode(visit.shop, accountOf(visit).id, code);
      await removeSecondFactor(visit.shop, accountOf(visit).id);
      await endOtherSessions(visit, accountOf(visit).id);
    },
    log: () => ({ action: 'admin-staff.log.factorOff' }),
    done: (visit) => redirect(visit.href(OWN_ACCESS_PATH), SAVED),
    refused: ownAccessPage,
  }),
];
