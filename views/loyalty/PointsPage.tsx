import type { ReactElement } from 'react';
import HistoryDialog from '../../islands/loyalty/HistoryDialog.island';
import { HistoryTable } from '../../islands/loyalty/HistoryTable';
import Rewards from '../../islands/loyalty/Rewards.island';
import { formatDate } from '../../src/common/dates';
import type { Paged } from '../../src/common/lists';
import { HISTORY_FIELDS, HISTORY_SIZES, LOYALTY_PATHS } from '../../src/common/loyalty';
import { withQuery } from '../../src/common/paths';
import type { OfferedItem, PointStanding } from '../../src/shop/loyalty';
import { EmptyState } from '../../src/ui/EmptyState';
import { PagedList } from '../../src/ui/PagedList';
import { Pager } from '../../src/ui/Pager';
import { useLocale } from '../../src/ui/locale';
import type { PointEntryJson } from '../../src/web/loyalty/answers';
import { CopyText } from './CopyText';
import { PointItemCard } from './PointItemCard';

interface PointsPageProps {
  standing: PointStanding;
  validMonths: number;
  referral: { url: string; points: number };
  items: OfferedItem[];
  history: Paged<PointEntryJson> & { page: number; size: number };
}

function Balance({ standing, validMonths }: PointsPageProps): ReactElement {
  const { t } = useLocale();
  const { balance, nextExpiry } = standing;
  return (
    <section className="card stack tight point-balance">
      <h2>{t('loyalty.points.balance')}</h2>
      <strong>{t('loyalty.points.count', { count: balance })}</strong>
      {balance < 0 && <p>{t('loyalty.points.debt')}</p>}
      {nextExpiry && (
        <p>
          {t('loyalty.points.nextExpiry', {
            count: nextExpiry.points,
            date: formatDate(nextExpiry.lastDay),
          })}
        </p>
      )}
      <p className="muted">{t('loyalty.points.rule', { count: validMonths })}</p>
      <HistoryDialog />
    </section>
  );
}

function Referral({ url, points }: PointsPageProps['referral']): ReactElement {
  const { t } = useLocale();
  return (
    <section className="card stack tight">
      <h2>{t('loyalty.referral.title')}</h2>
      <p>{t('loyalty.referral.text', { count: points })}</p>
      <Rewards>
        <CopyText text={url} label={t('loyalty.copy.link')} />
      </Rewards>
    </section>
  );
}

function History({ items, total, page, size }: PointsPageProps['history']): ReactElement {
  const { t, href } = useLocale();
  const hrefOf = (number: number, rows = size): string => {
    const query = { [HISTORY_FIELDS.page]: number, [HISTORY_FIELDS.size]: rows };
    return href(`${withQuery(LOYALTY_PATHS.points, query)}#historia`);
  };
  return (
    <section>
      <PagedList id="historia">
        <h2>{t('loyalty.history.title')}</h2>
        <HistoryTable entries={items} />
        <Pager page={page} pageCount={Math.ceil(total / size)} hrefOf={hrefOf} />
        {total > 0 && (
          <p className="row">
            <span className="muted">{t('loyalty.history.rows')}</span>
            {HISTORY_SIZES.map((rows) => (
              <a
                key={rows}
                className="chip"
                data-page-size=""
                href={hrefOf(1, rows)}
                aria-current={rows === size || undefined}
              >
                {rows}
              </a>
            ))}
          </p>
        )}
      </PagedList>
    </section>
  );
}

export function PointsPage(props: PointsPageProps): ReactElement {
  const { t } = useLocale();
  const { standing, referral, items, history } = props;
  return (
    <div className="stack loose">
      <div className="grid point-summary">
        <Balance {...props} />
        {referral.points > 0 && <Referral {...referral} />}
      </div>
      <section className="stack">
        <h2>{t('loyalty.items.title')}</h2>
        {items.length === 0 ? (
          <EmptyState icon="gift" title={t('loyalty.items.empty')} />
        ) : (
          <Rewards>
            <ul className="grid bare-list">
              {items.map((item) => (
                <PointItemCard key={item.id} item={item} balance={standing.balance} />
              ))}
            </ul>
          </Rewards>
        )}
      </section>
      <History {...history} />
    </div>
  );
}
