import type { PurchaseRow } from '../../../views/customers/PurchaseTable';
import { type Paged, type Slice, groupBy, indexBy } from '../../common/lists';
import { awaitedPayment } from '../../shop/documents';
import { listInvoices } from '../../shop/invoices';
import { type Order, type OrderLine, listAccountOrders, loadLineProducts } from '../../shop/orders';
import { type Visit, accountOf } from '../core/visit';

const MOST_THUMBNAILS = 5;

function goodsOf(order: Order): OrderLine[] {
  const goods = order.lines.filter((line) => line.kind === 'goods');
  return [...indexBy(goods, (line) => line.product_id).values()];
}

export async function loadPurchaseRows(visit: Visit, slice: Slice): Promise<Paged<PurchaseRow>> {
  const { shop, viewer } = visit;
  const { items: orders, total } = await listAccountOrders(shop, accountOf(visit).id, slice);
  const picturedOf = (order: Order): OrderLine[] => goodsOf(order).slice(0, MOST_THUMBNAILS);
  const products = await loadLineProducts(shop, viewer, orders.flatMap(picturedOf));
  const documents = await listInvoices(
    shop,
    orders.map((order) => order.id),
  );
  const documentsByOrder = groupBy(documents, (document) => document.order_id);
  const items = orders.map((order) => ({
    order,
    awaited: awaitedPayment(order),
    thumbnails: picturedOf(order).map(({ name, product_id: productId }) => ({
      name,
      picture: products.get(productId ?? 0)?.picture ?? null,
    })),
    unpictured: Math.max(0, goodsOf(order).length - MOST_THUMBNAILS),
    documents: documentsByOrder.get(order.id) ?? [],
  }));
  return { items, total };
}
