import type { ReactElement } from 'react';
import type { LetterRow } from '../../src/common/letters';
import { trackerPath } from '../../src/common/paths';
import type { Case, Pieces } from '../../src/shop/claims';
import type { Order } from '../../src/shop/orders';
import { Badge } from '../../src/ui/Badge';
import { LinkButton } from '../../src/ui/Button';
import { Facts } from '../../src/ui/Facts';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

export function CaseFacts({ facts }: { facts: LetterRow[] }): ReactElement {
  return (
    <div className="case-facts">
      <Facts facts={facts} />
    </div>
  );
}

export function OutcomeBadge({ outcome }: Pick<Case, 'outcome'>): ReactElement {
  const { t } = useLocale();
  if (outcome === null) return <Badge tone="info">{t('claims.outcome.open')}</Badge>;
  const tone = outcome === 'refused' ? 'neutral' : 'success';
  return <Badge tone={tone}>{t(`claims.outcome.${outcome}`)}</Badge>;
}

export function QuantityFields({ pieces }: { pieces: Pieces[] }): ReactElement {
  const { t } = useLocale();
  return (
    <>
      {pieces.map(({ id, name, quantity }) => (
        <TextField
          key={id}
          name={`quantity_${id}`}
          className="case-piece"
          inputMode="numeric"
          placeholder="0"
          label={name}
          hint={t('claims.atMost', { quantity })}
        />
      ))}
    </>
  );
}

export function BackToOrder({ order }: { order: Order }): ReactElement {
  const { t, href } = useLocale();
  return (
    <p>
      <LinkButton look="quiet" icon="arrow-left" href={href(trackerPath(order.reference))}>
        {t('orders.title', { number: order.number })}
      </LinkButton>
    </p>
  );
}
