import type { ReactElement, ReactNode } from 'react';
import type { CategoryChoices } from '../../../src/common/category-search';
import { type FormState, blankForm } from '../../../src/common/forms';
import { formatIban } from '../../../src/common/iban';
import { PRODUCT_STATE } from '../../../src/common/sellers';
import type { CommissionType, Seller, SellerProduct } from '../../../src/shop/sellers';
import { Button, LinkButton } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { Form } from '../../../src/ui/Form';
import { Image } from '../../../src/ui/Image';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { Balance, PayoutsTable } from '../../sellers/Payouts';
import { type Accounts, SalesTable, StatementForm, SupplyTable } from '../../sellers/SalesPage';
import { PreviewButton, StateBadge } from '../../sellers/product-parts';
import { KeepOtherForms, PageHead, Panel } from '../core';
import { CategoryField } from '../fields';
import { PayoutForm } from './PayoutForm';
import { SellerBadge } from './SellerListPage';

interface DetailProps {
  seller: Seller;
  products: SellerProduct[];
  types: CommissionType[];
  categories: CategoryChoices;
  accounts: Accounts;
  formKey: string;
  refused?: FormState;
}

interface VerdictFormProps {
  id: string;
  action: string;
  revision: number;
  isApproved?: boolean;
  values?: FormState['values'];
  refused?: FormState;
  children?: ReactNode;
}

function VerdictForm(props: VerdictFormProps): ReactElement {
  const { t, href } = useLocale();
  const { id, action, revision, isApproved, values, refused, children } = props;
  return (
    <Form
      id={id}
      action={href(action)}
      state={refused?.action === action ? refused : blankForm(values)}
    >
      <input type="hidden" name="revision" value={revision} />
      <div className="fields">
        {children}
        <TextField name="reason" label={t('admin-sellers.reason')} />
      </div>
      {/* Enter in the reason presses the first button, so that one must not approve. */}
      <div className="row">
        <Button name="verdict" value="rejected" icon="x">
          {t(isApproved ? 'admin-sellers.takeDown' : 'admin-sellers.reject')}
        </Button>
        {!isApproved && (
          <Button name="verdict" value="approved" look="primary" icon="check">
            {t('admin-sellers.approve')}
          </Button>
        )}
      </div>
    </Form>
  );
}

function ProductPanel(props: DetailProps & { product: SellerProduct }): ReactElement {
  const { t, href, money } = useLocale();
  const { product, types, categories, refused } = props;
  const path = `/admin/sellers/${product.sellerId}/products/${product.id}`;
  const isApproved = product.state === PRODUCT_STATE.approved;
  const chosen = types.filter(({ id }) => product.chosenTypeIds.includes(id));
  const hint = [money(product.price, 'EUR'), ...chosen.map(({ name }) => name)].join(' · ');
  const actions = (
    <div className="row">
      <StateBadge product={product} />
      <PreviewButton product={product} pdfPath={`${path}/pdf`} />
      <LinkButton
        size="small"
        icon="pencil"
        label={`${t('admin.edit')}: ${product.name}`}
        href={href(`/admin/products/${product.id}`)}
      />
    </div>
  );
  return (
    <Panel title={product.name} hint={hint} actions={actions}>
      {!isApproved && (
        <div className="picture-field">
          <Image picture={product.picture} alt="" width={96} />
          <p>{product.description}</p>
        </div>
      )}
      {product.rejection && <p>{t('sellers.reason', { reason: product.rejection })}</p>}
      <VerdictForm
        id={`review-${product.id}`}
        action={`${path}/review`}
        revision={product.revision}
        isApproved={isApproved}
        values={{ category_id: product.categoryId }}
        refused={refused}
      >
        {!isApproved && (
          <CategoryField
            name="category_id"
            label={t('admin-sellers.category')}
            choices={categories}
          />
        )}
      </VerdictForm>
    </Panel>
  );
}

function ShopPanel({ seller, refused }: DetailProps): ReactElement {
  const { t } = useLocale();
  const action = `/admin/sellers/${seller.id}/review`;
  const facts = [
    { label: 'IBAN', value: formatIban(seller.iban) || '–' },
    { label: t('sellers.shop.companyNumber'), value: seller.company_number || '–' },
    { label: t('sellers.shop.vatPayer'), value: t(seller.is_vat_payer ? 'ui.yes' : 'ui.no') },
  ];
  return (
    <Panel title={t('layout.account.shop')}>
      <div className="picture-field">
        {seller.picture && <Image picture={seller.picture} alt="" width={96} />}
        <p>{seller.description}</p>
      </div>
      <Facts facts={facts} />
      {seller.rejection && <p>{t('sellers.reason', { reason: seller.rejection })}</p>}
      {(!seller.activated_at || refused?.action === action) && (
        <VerdictForm id="review" action={action} revision={seller.revision} refused={refused} />
      )}
    </Panel>
  );
}

export function SellerDetailPage(props: DetailProps): ReactElement {
  const { t, href } = useLocale();
  const { seller, products, accounts, formKey, refused } = props;
  const path = `/admin/sellers/${seller.id}`;
  return (
    <>
      <PageHead
        title={seller.name || t('admin-sellers.unnamed')}
        back="/admin/sellers"
        badges={<SellerBadge seller={seller} />}
      >
        <LinkButton icon="user" href={href(`/admin/customers/${seller.account_id}`)}>
          {t('admin-sellers.account')}
        </LinkButton>
      </PageHead>
      <KeepOtherForms record={path} />
      <div className="split">
        <div className="stack">
          <ShopPanel {...props} />
          {products.map((product) => (
            <ProductPanel key={product.id} product={product} {...props} />
          ))}
          <Panel title={t('sellers.supply.title')}>
            <SupplyTable goods={accounts.goods} />
          </Panel>
          <Panel title={t('sellers.sales.title')}>
            <SalesTable path={path} {...accounts} />
          </Panel>
        </div>
        <div className="stack">
          <Panel title={t('sellers.balance.title')}>
            <Balance earnings={accounts.earnings} />
            <StatementForm action={`${path}/statement`} months={accounts.months} />
          </Panel>
          <Panel title={t('sellers.payouts.title')}>
            <PayoutForm
              action={`${path}/payouts`}
              available={accounts.earnings.available}
              formKey={formKey}
              refused={refused?.action === `${path}/payouts` ? refused : undefined}
            />
            <PayoutsTable path={path} {...accounts} />
          </Panel>
        </div>
      </div>
    </>
  );
}
