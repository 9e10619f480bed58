import type { ReactElement } from 'react';
import { LOYALTY_PATHS } from '../../src/common/loyalty';
import type { PointItem } from '../../src/shop/loyalty';
import { Button, type ButtonProps } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { PostForm } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';

type Claimable = Pick<PointItem, 'id' | 'kind' | 'name' | 'price'>;

function Confirmation({ id, item }: { id: string; item: Claimable }): ReactElement {
  const { t } = useLocale();
  return (
    <Dialog id={id} title={item.name}>
      <div className="stack">
        <p>{t('loyalty.claim.question', { count: item.price })}</p>
        <div className="row">
          <Button look="primary">{t('loyalty.claim.confirm')}</Button>
          <Button type="button" popoverTarget={id} popoverTargetAction="hide">
            {t('loyalty.claim.cancel')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** Asks before it spends any points. Inside the `Rewards` island it answers with a toast. */
export function ClaimButton({ item, ...button }: { item: Claimable } & ButtonProps): ReactElement {
  const { t, href } = useLocale();
  const dialogId = `claim-${item.id}`;
  const isFree = item.price === 0;
  const freeText = item.kind === 'points' ? 'loyalty.claim.collect' : 'guides.obtain.free';
  return (
    <PostForm
      action={href(`${LOYALTY_PATHS.claim}/${item.id}`)}
      data-claim={item.id}
      data-kind={item.kind}
    >
      <input type="hidden" name="price" value={item.price} />
      <Button
        look="primary"
        {...(!isFree && { type: 'button', popoverTarget: dialogId })}
        {...button}
      >
        {t(isFree ? freeText : 'guides.obtain.points', { count: item.price })}
      </Button>
      {!isFree && <Confirmation id={dialogId} item={item} />}
    </PostForm>
  );
}
