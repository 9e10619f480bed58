import type { ReactElement } from 'react';
import { maskCode } from '../../src/common/gift-cards';
import type { Quote } from '../../src/shop/cart';
import type { CardPayment } from '../../src/shop/gift-cards';
import type { AppliedVoucher } from '../../src/shop/promotions';
import { Button } from '../../src/ui/Button';
import { useFormScope } from '../../src/ui/Form';
import { Icon } from '../../src/ui/Icon';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

function DropButton({ name, label }: { name: string; label: string }): ReactElement {
  return <Button name={name} value="1" look="quiet" size="small" icon="x" label={label} />;
}

function UsedVoucher({ voucher, gift }: AppliedVoucher): ReactElement {
  return (
    <div className="row between">
      <span className="toned success">
        <Icon name="ticket" /> <strong>{voucher.code}</strong>
        {gift && ` · ${gift.name}`}
      </span>
      <DropButton name="drop_voucher" label={useLocale().t('cart.voucher.remove')} />
    </div>
  );
}

function UsedCard({ card, left }: CardPayment): ReactElement {
  const { t, money } = useLocale();
  return (
    <div>
      <div className="row between">
        <span className="toned success">
          <Icon name="gift" />{' '}
          <strong>{t('gift-cards.short', { code: maskCode(card.code) })}</strong>
        </span>
        <DropButton name="drop_gift_card" label={t('gift-cards.remove')} />
      </div>
      {left > 0 && <small className="muted">{t('gift-cards.left', { amount: money(left) })}</small>}
    </div>
  );
}

interface CodeBoxProps {
  quote: Quote;
  hasGiftCards: boolean;
}

/** One field takes a voucher and a gift card, and stays until the cart has both. */
export function CodeBox({ quote, hasGiftCards }: CodeBoxProps): ReactElement {
  const { t } = useLocale();
  const { state } = useFormScope();
  const { voucher, giftCard } = quote;
  const takesCard = hasGiftCards && !giftCard;
  const texts = takesCard ? `gift-cards.${voucher ? 'only' : 'either'}` : 'cart.voucher';
  return (
    <div id="voucher" className="stack tight">
      {voucher && <UsedVoucher {...voucher} />}
      {giftCard && <UsedCard {...giftCard} />}
      {(!voucher || takesCard) && (
        <details open={Boolean(state.values.code || state.fields.code)} id="voucher-box">
          <summary>{t(`${texts}.have`)}</summary>
          <div className="voucher-entry">
            <TextField
              name="code"
              label={t(`${texts}.code`)}
              autoComplete="off"
              autoCapitalize="characters"
            />
            <Button name="apply" value="1">
              {t('cart.voucher.apply')}
            </Button>
          </div>
        </details>
      )}
    </div>
  );
}
