import type { ReactElement } from 'react';
import PickupPicker from '../../islands/shipping/PickupPicker.island';
import { type PickerSetup, addressLine } from '../../src/common/pickup';
import type { ChosenBranch } from '../../src/shop/shipping';
import { useLocale } from '../../src/ui/locale';

/** Stands under the chosen company in step 2. */
export function ChosenPoint({
  setup,
  branch,
}: {
  setup: PickerSetup;
  branch?: ChosenBranch;
}): ReactElement {
  const { t } = useLocale();
  return (
    <div id="shipping-package_location" className="chosen-point stack tight">
      {branch && (
        <p>
          <strong>{branch.name}</strong>
          <br />
          {addressLine(branch)}
        </p>
      )}
      {branch?.takesCash === false && (
        <small className="muted">{t('shipping.pickup.noCash')}</small>
      )}
      <PickupPicker {...setup} />
    </div>
  );
}
