import type { ReactElement } from 'react';
import { availabilityOf } from '../../src/common/availability';
import { say } from '../../src/common/phrases';
import type { Offer } from '../../src/shop/catalog';
import { useLocale } from '../../src/ui/locale';

export function AvailabilityNote({ offer }: { offer: Offer }): ReactElement {
  const { t, language } = useLocale();
  const { phrase, severity } = availabilityOf(offer, language);
  return <p className={`availability toned ${severity}`}>{say(t, phrase)}</p>;
}
