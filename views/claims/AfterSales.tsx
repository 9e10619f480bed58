import type { ReactElement } from 'react';
import { caseFormPath, casePath } from '../../src/common/after-sales';
import { formatDate } from '../../src/common/dates';
import type { Case, Register } from '../../src/shop/claims';
import { Button, LinkButton } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { useLocale } from '../../src/ui/locale';
import { ClaimForm, type ClaimFormProps } from './ClaimForm';
import { OutcomeBadge } from './parts';

export type AfterSalesProps = ClaimFormProps & Record<Register, Case[]>;

const REGISTERS: Register[] = ['withdrawals', 'claims'];

/** The tracker's card: what the buyer has sent so far, and the ways to withdraw and to claim. */
export function AfterSales(props: AfterSalesProps): ReactElement | null {
  const { t, href } = useLocale();
  const { order } = props;
  const cases = REGISTERS.flatMap((register) =>
    props[register].map((record) => ({ register, ...record })),
  );
  const isCancelled = order.state === 'cancelled';
  const hasGoods = order.sent_at !== null || order.delivered_at !== null;
  if (isCancelled && cases.length === 0) return null;
  return (
    <section className="card stack" id="after-sales">
      <h2>{t('claims.heading')}</h2>
      {cases.map(({ register, id, created_at: sent, outcome }) => (
        <p key={`${register}-${id}`} className="row between">
          <a href={href(casePath(register, order, id))}>
            {`${t(`claims.title.${register}`)} · ${formatDate(sent)}`}
          </a>
          <OutcomeBadge outcome={outcome} />
        </p>
      ))}
      {!isCancelled && (
        <div className="row">
          <LinkButton icon="rotate-ccw" href={href(caseFormPath('withdrawals', order))}>
            {t('claims.start.withdrawals')}
          </LinkButton>
          {hasGoods && (
            <>
              <Button type="button" icon="shield-check" popoverTarget="claim">
                {t('claims.start.claims')}
              </Button>
              <Dialog id="claim" title={t('claims.title.claims')}>
                <ClaimForm {...props} />
              </Dialog>
            </>
          )}
        </div>
      )}
    </section>
  );
}
