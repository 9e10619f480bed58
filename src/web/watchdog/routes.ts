import { z } from 'zod';
import { WatchdogFormPage, WatchdogPage } from '../../../views/watchdog/WatchdogPages';
import {
  amount,
  checkbox,
  email,
  id,
  optional,
  optionalText,
  parseFields,
  quantity,
} from '../../common/fields';
import { type FormState, isTicked } from '../../common/forms';
import { productPath } from '../../common/paths';
import { LEAST_QUANTITY } from '../../common/quantities';
import { loadOffers, requireVisibleOffer } from '../../shop/catalog';
import {
  WATCHDOG_PATH,
  type Wish,
  addWatchdog,
  cancelWatchdog,
  confirmWatchdog,
  findWatchdog,
} from '../../shop/watchdog';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';

/** A value counts only where its box is ticked. */
function wishSchema({ body }: Visit): z.ZodType<Wish> {
  const unused = z
    .unknown()
    .optional()
    .transform(() => null);
  const least = optional(quantity(LEAST_QUANTITY, 100_000)).transform((value) => value ?? 1);
  const hasWish = isTicked(body.available) || isTicked(body.price);
  return z
    .object({
      product: id(),
      email: optionalText(254)
        .refine(Boolean, 'watchdog.errors.email')
        .pipe(email() as z.ZodType<string, string>),
      available_value: isTicked(body.available) ? least : unused,
      price_value: isTicked(body.price) ? amount() : unused,
    })
    .refine(() => hasWish, {
      path: ['available'],
      error: 'watchdog.errors.nothing',
      when: () => true,
    })
    .transform((input) => ({
      productId: input.product,
      email: input.email,
      minStock: input.available_value,
      maxPrice: input.price_value,
    }));
}

const outcomeOf = (isWatching: boolean): string =>
  isWatching ? 'watchdog.started' : 'watchdog.confirmByMail';

async function refusedPage(visit: Visit, state: FormState): Promise<Reply> {
  const { product } = parseFields(z.object({ product: id() }), visit.body);
  const { name } = await requireVisibleOffer(visit.shop, visit.viewer, product);
  return page(
    visit,
    WatchdogFormPage,
    { name, productId: product, state },
    { title: visit.t('watchdog.title'), noIndex: true },
  );
}

const wishForm = form({
  access: 'public',
  limit: { times: 20, seconds: 60 },
  schema: wishSchema,
  act: (visit, wish) => addWatchdog(visit.shop, visit.viewer, wish, visit.account),
  page: {
    path: WATCHDOG_PATH,
    async done(visit, isWatching, wish) {
      const offer = await requireVisibleOffer(visit.shop, visit.viewer, wish.productId);
      const tone = isWatching ? 'success' : 'info';
      return redirect(visit.href(productPath(offer)), { phrase: outcomeOf(isWatching), tone });
    },
    refused: refusedPage,
  },
  call: {
    path: '/api/watchdog',
    done: (visit, isWatching) =>
      json({ success: true, confirmed: isWatching, message: visit.t(outcomeOf(isWatching)) }),
  },
});

async function showWatchdog(visit: Visit): Promise<Reply> {
  const watchdog = await findWatchdog(visit.shop, visit.params.token);
  const [offer] = await loadOffers(visit.shop, visit.viewer, watchdog ? [watchdog.product_id] : []);
  const watched = offer && { name: offer.name, isConfirmed: watchdog?.confirmed_at !== null };
  return page(
    visit,
    WatchdogPage,
    { watched, path: visit.path },
    { title: visit.t('watchdog.title'), noIndex: true },
  );
}

const manageForm = form({
  access: 'public',
  schema: z.object({ cancel: checkbox() }),
  act: ({ shop, params }, { cancel }) =>
    (cancel ? cancelWatchdog : confirmWatchdog)(shop, params.token),
  page: { path: `${WATCHDOG_PATH}/:token`, done: (visit) => redirect(visit.href(visit.path)) },
});

export const watchdogRoutes: Route[] = [
  ...wishForm,
  get(`${WATCHDOG_PATH}/:token`, PUBLIC, showWatchdog),
  ...manageForm,
];
