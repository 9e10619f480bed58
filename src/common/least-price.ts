/** A price that is advertised must buy something, so it includes what required options cost at least. */
import { type Minor, scale, sum } from './money';
import type { ProductOption } from './options';

interface Advertised {
  options: ProductOption[];
  hasPriceRange: boolean;
  price: { amount: Minor; net: Minor | null; prior: Minor | null; priorNet: Minor | null };
}

export function leastSurcharge(options: ProductOption[]): Minor {
  const cheapest = ({ surcharge, choices }: ProductOption): Minor =>
    choices.length > 0 ? Math.min(...choices.map((choice) => choice.surcharge)) : surcharge;
  return sum(options.filter((option) => option.isRequired).map(cheapest));
}

/** For showing only. A cart adds the surcharges that were really chosen. */
export function withLeastSurcharge<Offer extends Advertised>(offer: Offer): Offer {
  const least = leastSurcharge(offer.options);
  if (least === 0) return offer;
  const { amount, net, prior, priorNet } = offer.price;
  const leastNet = net && amount ? scale(least, net, amount) : least;
  const price = {
    ...offer.price,
    amount: amount + least,
    net: net === null ? null : net + leastNet,
    prior: prior === null ? null : prior + least,
    priorNet: priorNet === null ? null : priorNet + leastNet,
  };
  return { ...offer, price, hasPriceRange: true };
}
