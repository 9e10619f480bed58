import type { ReactElement } from 'react';
import { DEDICATION, faceValue, groupCode } from '../../src/common/gift-cards';
import { trackerPath } from '../../src/common/paths';
import type { GiftCard } from '../../src/shop/gift-cards';
import type { Order } from '../../src/shop/orders';
import { Button } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';

function BoughtCard({ order, card }: { order: Order; card: GiftCard }): ReactElement {
  const { t, href, language } = useLocale();
  const amount = faceValue(card.amount, card.currency, language);
  const action = href(`${trackerPath(order.reference)}/darcekove-karty/${card.id}`);
  return (
    <form className="card stack bought-card" action={action} target="_blank">
      <div className="row between">
        <h2>{t('gift-cards.named', { amount })}</h2>
        <strong className="numeric">{groupCode(card.code)}</strong>
      </div>
      <details>
        <summary>{t('gift-cards.dedicate')}</summary>
        <div className="stack">
          <small className="muted">{t('gift-cards.dedication.hint')}</small>
          {Object.entries(DEDICATION).map(([name, longest]) => (
            <div className="field" key={name}>
              <label htmlFor={`${name}-${card.id}`}>{t(`gift-cards.dedication.${name}`)}</label>
              <input id={`${name}-${card.id}`} name={name} maxLength={longest} autoComplete="off" />
            </div>
          ))}
        </div>
      </details>
      <div>
        <Button look="primary" icon="download">
          {t('gift-cards.open')}
        </Button>
      </div>
    </form>
  );
}

/** The balance is left out: what the gift was spent on is its holder's business. */
export function BoughtCards({ order, cards }: { order: Order; cards: GiftCard[] }): ReactElement {
  return (
    <>
      {cards.map((card) => (
        <BoughtCard key={card.id} order={order} card={card} />
      ))}
    </>
  );
}
