/** Changes that are more often a mistake in the file than meant. */
import { isPresent } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { formatMoney } from '../../common/money';
import type { Findings } from '../../formats/faults';
import { Examples } from './examples';
import type { ProductChange } from './types';

interface SurpriseWatch {
  note(change: ProductChange): void;
  report(findings: Findings): void;
}

export function watchForSurprises(): SurpriseWatch {
  const halved = new Examples('pricesHalved');
  const doubled = new Examples('pricesDoubled');
  const untracked = new Examples('stockUntracked');

  function notePrice({ code, before, after }: ProductChange, currency: 'EUR' | 'CZK'): boolean {
    const [from, to] = [before?.prices[currency], after.prices[currency]];
    if (!from || !isPresent(to) || (to * 2 > from && to < from * 2)) return false;
    const [old, next] = [from, to].map((amount) => formatMoney(amount, currency, DEFAULT_LANGUAGE));
    (to < from ? halved : doubled).add(`${code}: ${old} → ${next}`);
    return true;
  }

  return {
    note(change) {
      if (!notePrice(change, 'EUR')) notePrice(change, 'CZK');
      if (isPresent(change.before?.stock) && change.after.stock === null)
        untracked.add(change.code);
    },
    report(findings) {
      for (const examples of [halved, doubled, untracked]) examples.report(findings);
    },
  };
}
