import { marketOf } from '../../src/common/markets';
import { pageLanguage } from '../core/page';
import { type Command, type StartTag, commandOf, loadScript } from './tag';

/** Heureka has one script for a product's page and one for a placed order, and none elsewhere. */
export const startHeureka: StartTag = ({ id, src }) => {
  let isLoaded = false;
  const q: IArguments[] = [];
  const heureka: Command = (...words) => q.push(commandOf(...words));
  Object.assign(heureka, { q, c: marketOf(pageLanguage()).country });
  Object.assign(window, { ROIDataObject: 'heureka', heureka });

  return {
    tellEvent({ event }) {
      if (event !== 'view_item' || isLoaded) return;
      isLoaded = true;
      void loadScript(`${src}&page=product_detail`);
    },
    tellConversion({ heureka: order }, { transaction_id, currency }) {
      if (!order) return;
      heureka('authenticate', id);
      heureka('set_order_id', transaction_id);
      for (const item of order.items)
        heureka('add_product', item.id, item.name, item.price.toFixed(2), String(item.quantity));
      heureka('set_total_vat', order.total.toFixed(2));
      heureka('set_currency', currency);
      heureka('send', 'Order');
      void loadScript(`${src}&page=thank_you`);
    },
  };
};
