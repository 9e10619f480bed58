import type { ReactElement } from 'react';
import { useQuantityText } from '../catalog/quantity-texts';
import type { LetterRow } from '../../src/common/letters';
import { isMeasure } from '../../src/common/measures';
import { trackerPath } from '../../src/common/paths';
import type { Case, Pieces } from '../../src/shop/claims';
import type { Order } from '../../src/shop/orders';
import { Badge } from '../../src/ui/Badge';
import { LinkButton } from '../../src/ui/Button';
import { DecimalField } from '../../src/ui/DecimalField';
import { Facts } from '../../src/ui/Facts';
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
  const quantityText = useQuantityText();
  return (
    <>
      {pieces.map(({ id, name, quantity, sold_by }) => (
        <DecimalField
          key={id}
          name={`quantity_${id}`}
          className="case-piece"
          inputMode={isMeasure(sold_by) ? 'decimal' : 'numeric'}
          placeholder="0"
          label={name}
          hint={quantityText('claims.atMost', sold_by, { quantity })}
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
