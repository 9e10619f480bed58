import type { ReactElement } from 'react';
import type { Minor } from '../../src/common/money';
import type { Quote } from '../../src/shop/cart';
import type { OfferedGift } from '../../src/shop/promotions';
import { Button } from '../../src/ui/Button';
import { Image } from '../../src/ui/Image';
import { classes } from '../../src/ui/classes';
import { useLocale } from '../../src/ui/locale';

/** On all but phones, as in cart.css. */
const SHOWN_GIFTS = 4;

function Progress({
  value,
  goal,
  text,
}: {
  value: Minor;
  goal: Minor;
  text: string;
}): ReactElement {
  return (
    <label className="goal">
      <small>{text}</small>
      <progress value={Math.floor((value / goal) * 100)} max={100} />
    </label>
  );
}

/** By the chosen company, or until one is chosen, by the nearest limit of those that charge. */
export function FreeDelivery({ quote }: { quote: Quote }): ReactElement | null {
  const { t, money } = useLocale();
  const { subtotal } = quote.priced;
  const options = quote.delivery ? [quote.delivery] : quote.deliveryOptions;
  const goal = Math.min(...options.map((option) => option.freeFrom ?? Infinity));
  if (goal !== Infinity) {
    return (
      <Progress
        value={subtotal}
        goal={goal}
        text={t('cart.freeDelivery.missing', { amount: money(goal - subtotal) })}
      />
    );
  }
  if (!options.some((option) => option.price === 0 && option.amountMin > 0)) return null;
  return <Progress value={1} goal={1} text={t('cart.freeDelivery.reached')} />;
}

interface GiftCardProps {
  gift: OfferedGift;
  quote: Quote;
  isFirst: boolean;
}

function GiftCard({ gift, quote, isFirst }: GiftCardProps): ReactElement {
  const { t, money } = useLocale();
  const { subtotal } = quote.priced;
  const isChosen = gift.id === quote.gift?.id;
  return (
    <li className="gift stack tight">
      <Image picture={gift.picture} alt="" width={160} className="square" isEager={isFirst} />
      <strong id={`gift-name-${gift.id}`}>{gift.name}</strong>
      {subtotal < gift.amountMin ? (
        <Progress
          value={subtotal}
          goal={gift.amountMin}
          text={t('cart.gift.missing', { amount: money(gift.amountMin - subtotal) })}
        />
      ) : (
        <Button
          id={`gift-${gift.id}`}
          name={isChosen ? 'drop_gift' : 'gift'}
          value={isChosen ? 1 : gift.id}
          size="small"
          look={isChosen ? 'primary' : 'secondary'}
          icon={isChosen ? 'check' : 'gift'}
          aria-pressed={isChosen}
          aria-describedby={`gift-name-${gift.id}`}
        >
          {t(isChosen ? 'cart.gift.chosen' : 'cart.gift.choose')}
        </Button>
      )}
    </li>
  );
}

export function Gifts({ quote }: { quote: Quote }): ReactElement | null {
  const { t } = useLocale();
  const gifts = quote.offeredGifts.filter(
    (gift) => quote.priced.subtotal < (gift.amountMax ?? Infinity),
  );
  if (gifts.length === 0) return null;
  return (
    <section className="card stack" aria-labelledby="gifts-title">
      <div className="row between">
        <h2 id="gifts-title">{t('cart.gift.title')}</h2>
        {gifts.length > 1 && (
          <div className={classes('needs-js', gifts.length <= SHOWN_GIFTS && 'few-gifts')}>
            <Button
              type="button"
              look="quiet"
              icon="chevron-left"
              label={t('cart.gift.previous')}
              data-slide="-1"
            />
            <Button
              type="button"
              look="quiet"
              icon="chevron-right"
              label={t('cart.gift.next')}
              data-slide="1"
            />
          </div>
        )}
      </div>
      <ul className="gifts bare-list" id="gifts" tabIndex={0} aria-labelledby="gifts-title">
        {gifts.map((gift, index) => (
          <GiftCard isFirst={index === 0} key={gift.id} gift={gift} quote={quote} />
        ))}
      </ul>
    </section>
  );
}

export function Services({ quote }: { quote: Quote }): ReactElement | null {
  const { t, money } = useLocale();
  if (quote.offeredServices.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{t('cart.service.title')}</h2>
      {quote.offeredServices.map(({ id, name, price }) => {
        const isChosen = quote.services.some((service) => service.id === id);
        return (
          <div key={id} id={`service-${id}`} className="service">
            <span id={`service-name-${id}`}>{name}</span>
            <strong className="numeric">{money(price)}</strong>
            <Button
              name={isChosen ? 'drop_service' : 'service'}
              value={id}
              size="small"
              look={isChosen ? 'primary' : 'secondary'}
              icon={isChosen ? 'check' : 'plus'}
              aria-pressed={isChosen}
              aria-describedby={`service-name-${id}`}
            >
              {t(isChosen ? 'cart.service.added' : 'cart.service.add')}
            </Button>
          </div>
        );
      })}
    </section>
  );
}
