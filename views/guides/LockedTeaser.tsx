import type { ReactElement } from 'react';
import Rewards from '../../islands/loyalty/Rewards.island';
import { guideItemId } from '../../src/common/loyalty';
import { PATHS, withQuery } from '../../src/common/paths';
import type { Offer } from '../../src/shop/catalog';
import type { GuidePurchase } from '../../src/shop/documents';
import type { Guide } from '../../src/shop/guides';
import { Button, LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { useLocale } from '../../src/ui/locale';
import { AddToCartForm } from '../cart/AddToCartForm';
import { PriceTag } from '../catalog/PriceTag';
import { ClaimButton } from '../loyalty/ClaimButton';

function PurchaseForm({ offer }: { offer: Offer }): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <PriceTag offer={offer} />
      <AddToCartForm>
        <input type="hidden" name="id" value={offer.id} />
        <input type="hidden" name="quantity" value={1} />
        <Button look="primary" size="large" icon="shopping-bag">
          {t('guides.obtain.purchase')}
        </Button>
      </AddToCartForm>
    </>
  );
}

function SignInLink({ guide }: { guide: Guide }): ReactElement {
  const { t, href } = useLocale();
  return (
    <LinkButton
      look="primary"
      size="large"
      icon="lock-open"
      href={href(withQuery(PATHS.signIn, { r: href(guide.path) }))}
      rel="nofollow"
    >
      {t(`guides.obtain.${guide.obtainMode}`, { count: guide.pointsPrice ?? 0 })}
    </LinkButton>
  );
}

function UnlockForm({ guide, balance }: { guide: Guide; balance: number }): ReactElement {
  const { t } = useLocale();
  const price = guide.pointsPrice ?? 0;
  return (
    <Rewards>
      <ClaimButton
        item={{ id: guideItemId(guide.id), kind: 'guide', name: guide.title, price }}
        size="large"
        icon="lock-open"
      />
      {price > 0 && <p className="muted">{t('loyalty.points.youHave', { count: balance })}</p>}
    </Rewards>
  );
}

function Bought({ state, path }: GuidePurchase): ReactElement {
  const { t, href } = useLocale();
  const key = `guides.bought.${state}`;
  return (
    <div className="card" id="odomknut">
      <EmptyState
        icon={state === 'paid' ? 'lock-open' : 'lock'}
        title={t(`${key}.title`)}
        text={t(`${key}.text`)}
      >
        <LinkButton look="primary" size="large" href={href(path)}>
          {t(`${key}.open`)}
        </LinkButton>
      </EmptyState>
    </div>
  );
}

interface LockedTeaserProps {
  guide: Guide;
  /** The reader's points; a guest has none. */
  balance: number | undefined;
  purchase?: GuidePurchase;
}

/** Stands in place of the text of a guide that the reader has not unlocked. */
export function LockedTeaser({ guide, balance, purchase }: LockedTeaserProps): ReactElement {
  const { t, href } = useLocale();
  if (purchase) return <Bought {...purchase} />;
  const isSold = guide.obtainMode === 'purchase';
  const state = isSold && !guide.offer ? 'unavailable' : guide.obtainMode;
  return (
    <div className="card" id="odomknut">
      <EmptyState icon="lock" title={t('guides.lock.title')} text={t(`guides.lock.${state}`)}>
        {guide.offer && <PurchaseForm offer={guide.offer} />}
        {!isSold && balance === undefined && <SignInLink guide={guide} />}
        {!isSold && balance !== undefined && <UnlockForm guide={guide} balance={balance} />}
        {isSold && balance === undefined && (
          <p className="muted">
            {t('guides.bought.earlier')} <a href={href(PATHS.tracker)}>{t('guides.bought.find')}</a>
          </p>
        )}
      </EmptyState>
    </div>
  );
}
