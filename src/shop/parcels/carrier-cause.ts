import { shorten } from '../../common/text';
import { CarrierRefusal } from '../../providers/carriers';
import { ServiceFailure } from '../../providers/http';

/** The words of a carrier that refused or did not answer. Any other error is the shop's own. */
export function carrierCause(error: unknown): string {
  const isCarriers = error instanceof CarrierRefusal || error instanceof ServiceFailure;
  if (!isCarriers) throw error;
  return shorten(error.message, 300);
}
