import { DAY, MINUTE } from '../../common/dates';
import { writeSlips } from '../../formats/pdf';
import { translator } from '../../platform/translations';
import type { Carrier } from '../../providers/carriers';
import type { Shop } from '../shop';

/** A demo shop's carrier. Its barcode holds the minute of packing, and it delivers a day later. */
export function pretendCarrier({ clock }: Shop): Carrier {
  return {
    name: 'pretend',
    batchSize: 50,
    async create(consignments) {
      const minute = Math.floor(clock.now() / MINUTE)
        .toString(36)
        .toUpperCase();
      const entries = consignments.map(({ reference }) => {
        const id = `DEMO-${reference}-${minute}`;
        return [reference, { id, barcode: id }] as const;
      });
      return { outcomes: new Map(entries) };
    },
    labels(ids) {
      const subtitle = translator('sk')('admin-dispatch.pretendLabel');
      return writeSlips(
        subtitle,
        ids.map((title) => ({ title, subtitle, blocks: [] })),
      );
    },
    // Nothing is kept anywhere, so there is nothing to take back.
    cancel: () => Promise.resolve(),
    async track(barcode) {
      const [, minute] = /^DEMO-[\d-]+-(\w+)$/.exec(barcode) ?? [];
      if (!minute) return undefined;
      const hasArrived = clock.now() - parseInt(minute, 36) * MINUTE >= DAY;
      return { state: hasArrived ? 'delivered' : 'transit', text: '' };
    },
  };
}
