import { z } from 'zod';
import { PickupPage } from '../../../views/shipping/PickupPage';
import { id, optionalText, requiredText } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { PATHS } from '../../common/paths';
import {
  type BranchJson,
  MAP_COMPANY,
  PICKUP_PATH,
  type PickerSetup,
  takesParcel,
  wordingOf,
} from '../../common/pickup';
import { ServiceFailure } from '../../providers/http';
import { searchOutsideBranches } from '../../providers/pack-service';
import { chooseShipping, peekCart, verifyShippingChoice } from '../../shop/cart';
import { searchBranches } from '../../shop/shipping';
import { holdCart, shopperOf } from '../cart/shopper';
import { form } from '../core/form';
import { type Reply, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { branchJson, dayNames } from './branch-json';
import { pickerSetupOf } from './picker-setup';
import { serviceCalls } from './service-calls';

const MOST_SHOWN = 40;

/** One more than is shown, to know that there are more. Undefined when the service is down. */
async function findBranches(
  visit: Visit,
  setup: PickerSetup,
  search: string,
): Promise<BranchJson[] | undefined> {
  const { company, country, weightGrams, serviceUrl } = setup;
  const query = { country, search, limit: MOST_SHOWN + 1 };
  if (!serviceUrl) {
    const branches = await searchBranches(visit.shop, {
      ...query,
      active: true,
      company,
      weightGrams,
    });
    const days = dayNames(visit.t);
    return branches.map((branch) => branchJson(branch, days));
  }
  try {
    const branches = await searchOutsideBranches(serviceUrl, {
      ...query,
      active: 1,
      'company.id': MAP_COMPANY[company] ?? company,
    });
    return branches.filter((branch) => takesParcel(branch, weightGrams));
  } catch (error) {
    if (!(error instanceof ServiceFailure)) throw error;
    visit.shop.log.warn({ err: error }, 'could not search for pickup points');
    return undefined;
  }
}

async function pickupPage(visit: Visit, state?: FormState): Promise<Reply> {
  const { quote } = await peekCart(visit.shop, shopperOf(visit));
  const setup = pickerSetupOf(visit.shop, quote);
  if (!setup) return redirect(visit.href(PATHS.cartShipping));
  const search = optionalText(100)
    .catch('')
    .parse(visit.query.search ?? visit.body.search);
  const branches = await findBranches(visit, setup, search);
  const props = {
    company: setup.company,
    ownName: quote.delivery?.name,
    search,
    branches: branches?.slice(0, MOST_SHOWN),
    hasMore: (branches?.length ?? 0) > MOST_SHOWN,
    state,
  };
  return page(visit, PickupPage, props, {
    title: visit.t(`${wordingOf(setup.company)}.choose`),
    noIndex: true,
  });
}

export const pickupRoutes: Route[] = [
  ...serviceCalls,
  get(PICKUP_PATH, PUBLIC, (visit) => pickupPage(visit)),
  ...form({
    access: 'public',
    runs: 'every-time',
    schema: z.object({ company: id(), package_location: requiredText(64) }),
    async act(visit, choice) {
      const verified = await verifyShippingChoice(visit.shop, shopperOf(visit), choice);
      await holdCart(visit, await chooseShipping(visit.shop, shopperOf(visit), verified));
    },
    page: {
      path: PICKUP_PATH,
      done: (visit) => redirect(visit.href(PATHS.cartShipping)),
      refused: pickupPage,
    },
  }),
];
