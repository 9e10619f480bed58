import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { productPath } from '../../src/common/paths';
import { MOST_SELLER_PRODUCTS, PRODUCT_STATE, SELLER_PATHS } from '../../src/common/sellers';
import type { Category } from '../../src/shop/catalog';
import type { CommissionType, Seller, SellerProduct } from '../../src/shop/sellers';
import { Button, LinkButton } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { EmptyState } from '../../src/ui/EmptyState';
import { PostForm } from '../../src/ui/Form';
import { Image } from '../../src/ui/Image';
import { type Column, Table } from '../../src/ui/Table';
import { useLocale } from '../../src/ui/locale';
import { ProductForm } from './ProductForm';
import { ShopStanding } from './ShopDataPage';
import { PreviewButton, StateBadge } from './product-parts';

const PATH = SELLER_PATHS.products;

interface PageProps {
  seller?: Seller;
  products: SellerProduct[];
  types: CommissionType[];
  categories: Map<number, Category>;
  refused?: FormState;
}

function RemoveButton({ product: { id, name } }: { product: SellerProduct }): ReactElement {
  const { t, href } = useLocale();
  const label = t('sellers.products.remove');
  return (
    <>
      <Button
        type="button"
        size="small"
        icon="trash-2"
        label={`${label}: ${name}`}
        popoverTarget={`remove-${id}`}
      />
      <Dialog id={`remove-${id}`} title={name}>
        <PostForm action={href(`${PATH}/odstranit`)} className="stack">
          <p>{t('sellers.products.confirmRemove')}</p>
          <Button look="danger" name="id" value={id}>
            {label}
          </Button>
        </PostForm>
      </Dialog>
    </>
  );
}

function Actions({
  product,
  types,
}: {
  product: SellerProduct;
  types: CommissionType[];
}): ReactElement {
  const { t } = useLocale();
  const { id, name, state, type } = product;
  return (
    <div className="row">
      <PreviewButton product={product} pdfPath={`${PATH}/${id}/pdf`} />
      {(state === PRODUCT_STATE.pending || state === PRODUCT_STATE.approved) && (
        <>
          <Button
            type="button"
            size="small"
            icon="pencil"
            label={`${t('sellers.products.edit')}: ${name}`}
            popoverTarget={`edit-${id}`}
          />
          <Dialog id={`edit-${id}`} title={name}>
            <ProductForm type={type} types={types} product={product} />
          </Dialog>
        </>
      )}
      {state !== PRODUCT_STATE.approved && <RemoveButton product={product} />}
    </div>
  );
}

function ProductTable({ products, types, categories }: PageProps): ReactElement {
  const { t, href, money } = useLocale();
  const nameOf = (product: SellerProduct): ReactElement => (
    <div>
      {product.state === PRODUCT_STATE.approved ? (
        <a href={href(productPath(product))}>{product.name}</a>
      ) : (
        product.name
      )}
      <br />
      <small className="muted">
        {product.rejection
          ? t('sellers.reason', { reason: product.rejection })
          : categories.get(product.categoryId ?? 0)?.name}
      </small>
    </div>
  );
  const columns: Column<SellerProduct>[] = [
    {
      title: t('sellers.image'),
      cell: ({ picture }) => (
        <Image picture={picture} alt="" width={64} className="seller-picture" />
      ),
    },
    { title: t('sellers.name'), cell: nameOf },
    { title: t('sellers.products.price'), cell: (row) => money(row.price, 'EUR'), isNumeric: true },
    { title: t('sellers.state.title'), cell: (row) => <StateBadge product={row} /> },
    {
      title: t('sellers.products.actions'),
      cell: (row) => <Actions product={row} types={types} />,
    },
  ];
  return (
    <Table
      caption={t('layout.account.products')}
      columns={columns}
      rows={products}
      card="seller-product-card"
    />
  );
}

/** A dialog cannot come back open without a script, so a refused form takes the page. */
function RefusedForm({ products, types, refused }: PageProps): ReactElement {
  const { t, href } = useLocale();
  const product = products.find(({ id }) => String(id) === refused?.values.id);
  const type = refused?.values.type === 'attachment' ? 'attachment' : 'product';
  return (
    <section className="card stack">
      <div className="row between">
        <h2>{product?.name ?? t(`sellers.products.add.${type}`)}</h2>
        <LinkButton look="quiet" href={href(PATH)}>
          {t('ui.cancel')}
        </LinkButton>
      </div>
      <ProductForm type={type} types={types} product={product} refused={refused} />
    </section>
  );
}

function AddButtons({ types }: PageProps): ReactElement {
  const { t } = useLocale();
  return (
    <div className="row">
      {(['product', 'attachment'] as const).map((type) => (
        <div key={type}>
          <Button
            type="button"
            look={type === 'product' ? 'primary' : 'secondary'}
            icon="plus"
            popoverTarget={`add-${type}`}
          >
            {t(`sellers.products.add.${type}`)}
          </Button>
          <Dialog id={`add-${type}`} title={t(`sellers.products.add.${type}`)}>
            <ProductForm type={type} types={types} />
          </Dialog>
        </div>
      ))}
    </div>
  );
}

export function SellerProductsPage(props: PageProps): ReactElement {
  const { t } = useLocale();
  const { seller, products, refused } = props;
  if (!seller) return <ShopStanding />;
  if (refused) return <RefusedForm {...props} />;
  const limit = MOST_SELLER_PRODUCTS;
  return (
    <>
      {!seller.activated_at && <ShopStanding seller={seller} />}
      <div className="row between">
        <p className="muted">{t('sellers.products.used', { used: products.length, limit })}</p>
        {products.length < limit && <AddButtons {...props} />}
      </div>
      {products.length > 0 ? (
        <ProductTable {...props} />
      ) : (
        <EmptyState
          icon="boxes"
          title={t('sellers.products.empty')}
          text={t('sellers.products.emptyHint')}
        />
      )}
    </>
  );
}
