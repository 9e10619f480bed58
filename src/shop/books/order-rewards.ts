import { isGiftCardLine } from '../../common/gift-cards';
import { scale } from '../../common/money';
import { totalQuantity } from '../../common/quantities';
import { type OrderLine, amountDue } from '../orders';
import { type RefundedLine, keptPoints, lineWorth, quantityLeft, toEuros } from '../pricing';
import { hasEarned, keptSaleOf, soldLinesOf } from '../sellers';
import type { Settings } from '../settings';
import { type Findings, sumOf } from './findings';
import type { OrderFile } from './order-file';

const WHOLE_RATE = 10_000;

export function judgePoints({ order, creditLines, points }: OrderFile, findings: Findings): void {
  const total = (kind: string): number =>
    sumOf(points, (entry) => (entry.kind === kind ? entry.value : 0));
  const isEarning =
    order.account_id !== null && order.paid_at !== null && order.fulfilment === 'delivered';
  const earned = sumOf(isEarning ? order.lines : [], (line) =>
    keptPoints(line, quantityLeft(line, creditLines)),
  );
  // Points that have expired are not taken back, and an order that owes money may hold fewer.
  const due = Math.max(earned, -total('expiration'));
  const given = total('purchase');
  findings.compare('orderPoints', given, amountDue(order) > 0 ? Math.min(given, due) : due);
}

function earnedFrom({ order, earnings }: OrderFile, source: string): number {
  return sumOf(earnings, (entry) => (entry.source === `${source}:${order.id}` ? entry.amount : 0));
}

export function judgeSellerSales(file: OrderFile, findings: Findings): void {
  const { order, sales, creditLines } = file;
  const takenBackOf = ({ id }: OrderLine): RefundedLine => {
    const parts = creditLines.filter((part) => part.line_id === id);
    return {
      line_id: id,
      quantity: totalQuantity(parts),
      amount: sumOf(parts, (part) => part.amount),
    };
  };
  let share = 0;
  for (const lines of soldLinesOf(order)) {
    const [line] = lines;
    const sale = sales.find((each) => each.product_id === line.product_id);
    const kept = keptSaleOf(lines, lines.map(takenBackOf), sale?.euro_rate ?? 0);
    const fits = (['quantity', 'worth', 'commission'] as const).every(
      (figure) => sale?.[figure] === kept[figure],
    );
    findings.about(line.name).require('sale', fits);
    share += kept.worth - kept.commission;
  }
  findings.compareMoney('sellerShare', earnedFrom(file, 'sale'), hasEarned(order) ? share : 0);
}

export function judgeVoucherSale(settings: Settings, file: OrderFile, findings: Findings): void {
  const { order, creditLines } = file;
  const [sale] = file.voucherSales;
  if (sale) {
    const goods = order.lines.filter((line) => line.kind === 'goods' && !isGiftCardLine(line));
    const parts = creditLines.filter((part) => goods.some(({ id }) => id === part.line_id));
    const worth = sumOf(goods, lineWorth) - sumOf(parts, (part) => part.amount);
    const atSale = { ...settings, 'prices.czk_rate': sale.czk_rate };
    const turnover = hasEarned(order) ? toEuros(atSale, worth, order.currency) : 0;
    const commission = scale(turnover, sale.rate, WHOLE_RATE);
    findings.require('voucherSale', sale.turnover === turnover && sale.commission === commission);
  }
  findings.compareMoney('influencerShare', earnedFrom(file, 'voucher'), sale?.commission ?? 0);
}
