import type { ReactElement, ReactNode } from 'react';
import { ACCOUNT_PATHS } from '../../src/common/account';
import type { Paged } from '../../src/common/lists';
import { PATHS, withQuery } from '../../src/common/paths';
import type { Attachment, GuideCard } from '../../src/shop/guides';
import type { OldOrder } from '../../src/shop/old-orders';
import { LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { PagedList } from '../../src/ui/PagedList';
import { Pager } from '../../src/ui/Pager';
import { useLocale } from '../../src/ui/locale';
import { AttachmentList } from '../guides/AttachmentList';
import { GuideGrid } from '../guides/GuideGrid';
import { LatestOldOrders } from '../old-orders/OldOrders';
import { type PurchaseRow, PurchaseTable } from './PurchaseTable';

/** Each tab's `tab` in the query. */
const TABS = { goods: undefined, articles: 'clanky', guides: 'navody' } as const;

interface PanelProps {
  tab: keyof typeof TABS;
  hasArticles: boolean;
  children: ReactNode;
}

function Panel({ tab, hasArticles, children }: PanelProps): ReactElement {
  const { t, href } = useLocale();
  const tabs = Object.entries(TABS).filter(([name]) => name !== 'articles' || hasArticles);
  return (
    <div className="stack" data-tab={tab}>
      <div className="tabs">
        {tabs.map(([name, value]) => (
          <a
            key={name}
            href={href(withQuery(ACCOUNT_PATHS.purchases, { tab: value }))}
            aria-current={name === tab ? 'page' : undefined}
          >
            {t(`customers.purchases.tab.${name}`)}
          </a>
        ))}
      </div>
      {children}
    </div>
  );
}

function Articles({ guides, hasGuides }: PurchasesPageProps): ReactElement {
  const { t, href } = useLocale();
  if (guides.length === 0) {
    return (
      <EmptyState icon="book-open" title={t('customers.purchases.noArticles')}>
        {hasGuides && <LinkButton href={href(PATHS.guides)}>{t('layout.guides')}</LinkButton>}
      </EmptyState>
    );
  }
  return (
    <div className="grid">
      {guides.map((guide) => (
        <div key={guide.id} id={`blog:${guide.id}`} className="grid">
          <GuideGrid guides={[guide]} />
        </div>
      ))}
    </div>
  );
}

interface PurchasesPageProps {
  /** The shop has published any. */
  hasGuides: boolean;
  tab: unknown;
  purchases: PurchaseRow[];
  page: number;
  pageCount: number;
  oldOrders: Paged<OldOrder>;
  guides: GuideCard[];
  attachments: Attachment[];
}

export function PurchasesPage(props: PurchasesPageProps): ReactElement {
  const { href } = useLocale();
  const hasArticles = props.hasGuides || props.guides.length > 0;
  const articles = (
    <Panel tab="articles" hasArticles>
      <Articles {...props} />
    </Panel>
  );
  if (props.tab === TABS.articles) return articles;
  if (props.tab === TABS.guides) {
    return (
      <Panel tab="guides" hasArticles={hasArticles}>
        <AttachmentList attachments={props.attachments} />
      </Panel>
    );
  }
  const hrefOf = (page: number): string => href(withQuery(ACCOUNT_PATHS.purchases, { page }));
  const hasOldOrders = props.oldOrders.total > 0;
  // The server never sees `#blog:{id}`, so the styles show the articles when one is the target.
  return (
    <div className="purchase-tabs">
      <Panel tab="goods" hasArticles={hasArticles}>
        {(props.purchases.length > 0 || !hasOldOrders) && (
          <PagedList id="nakupy">
            <PurchaseTable purchases={props.purchases} />
            <Pager page={props.page} pageCount={props.pageCount} hrefOf={hrefOf} />
          </PagedList>
        )}
        {hasOldOrders && <LatestOldOrders {...props.oldOrders} />}
      </Panel>
      {props.guides.length > 0 && articles}
    </div>
  );
}
