import { setImmediate as letOthersRun } from 'node:timers/promises';
import { unique } from '../../common/lists';
import type { Language } from '../../common/markets';
import { OLD_SHOP } from '../../common/review-sources';
import { type Findings, rowCause } from '../../formats/faults';
import { type ReviewFile, type ReviewRecord, openReviews } from '../../formats/reviews';
import { type TakenReview, addTakenReviews, findNewReviews } from '../reviews';
import type { Shop } from '../shop';
import { type ProductFinder, openProductFinder } from './product-finder';
import { Spool } from './spool';
import type { ImportKind } from './types';

const NAMED_PRODUCTS = 5;

type Mention = NonNullable<ReviewRecord['product']> & { row: number };

interface Subject {
  id: number;
  parent_id: number | null;
}

function toReview(record: ReviewRecord, language: Language, subject?: Subject): TakenReview {
  const { name, rating, text, pros, cons, recommends, status } = record;
  return {
    ...{ name, rating, text, pros, cons, recommends, status, language },
    product_id: subject?.id ?? null,
    source: record.source || OLD_SHOP,
    // A family shares its reviews, so one that is given to two variants is one review.
    source_key: `${record.id} ${subject?.parent_id ?? subject?.id ?? 'shop'}`,
    created_at: record.createdAt,
  };
}

/** An export always names goods that are no longer sold. Only one that matches nothing is wrong. */
function reportUnmatched(findings: Findings, unmatched: Mention[], hasMatches: boolean): void {
  if (unmatched.length === 0) return;
  if (hasMatches) {
    const names = unique(unmatched.map(({ label }) => label)).slice(0, NAMED_PRODUCTS);
    findings.warn('reviewsUnmatched', { number: unmatched.length, names: names.join(', ') });
    return;
  }
  for (const { row, column, label } of unmatched)
    findings.refuse({ row, column, cause: rowCause('reviewProduct', { value: label }) });
}

async function checkReviews(
  shop: Shop,
  file: ReviewFile,
  language: Language,
  findings: Findings,
): Promise<{ reviews: Spool<TakenReview>; total: number; repeated: number }> {
  const checked = { reviews: new Spool<TakenReview>(), total: 0, repeated: 0 };
  const seen = new Set<string>();
  const unmatched: Mention[] = [];
  let find: ProductFinder | undefined;
  for await (const record of file.records(findings)) {
    let subject: Subject | undefined;
    if (record.product) {
      find ??= await openProductFinder(shop);
      const id = (await find(record.product)) ?? 0;
      subject = await shop.db('products').where({ id }).first('id', 'parent_id');
      await letOthersRun();
      if (!subject) unmatched.push({ ...record.product, row: record.row });
      if (!subject) continue;
    }
    const review = toReview(record, language, subject);
    const version = `${review.source_key} ${review.created_at}`;
    if (seen.has(version)) checked.repeated += 1;
    else checked.reviews.add(review);
    seen.add(version);
    checked.total += 1;
  }
  reportUnmatched(findings, unmatched, checked.total > 0);
  return checked;
}

/** It only adds: a review that the shop has stays as staff have left it. */
export const reviewImport: ImportKind = (shop, source, options) => {
  const file = openReviews(source);
  if (!file) return undefined;
  return {
    kind: 'reviews',
    format: file.format,
    async check(findings) {
      const language = options.language ?? file.language;
      const { reviews, total, repeated } = await checkReviews(shop, file, language, findings);
      return {
        total,
        async *apply() {
          yield { unchanged: repeated };
          for (const batch of reviews.batches()) {
            const added = await findNewReviews(shop, batch);
            if (!options.dryRun) await addTakenReviews(shop, added);
            yield { created: added.length, unchanged: batch.length - added.length };
          }
        },
      };
    },
  };
};
