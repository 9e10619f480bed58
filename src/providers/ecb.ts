import { SaxesParser } from 'saxes';
import { type Day, isDay } from '../common/dates';
import { ServiceFailure, requestService } from './http';

export interface PublishedRate {
  day: Day;
  czkPerEur: number;
}

/** The list nests `<Cube currency rate>` in a `<Cube time>` for each day. */
function readRates(xml: string): PublishedRate[] {
  const rates: PublishedRate[] = [];
  const parser = new SaxesParser();
  let day = '';
  parser.on('error', () => {
    throw new ServiceFailure('ECB', 'an unreadable answer');
  });
  parser.on('opentag', ({ attributes }) => {
    day = attributes.time ?? day;
    const czkPerEur = Number(attributes.rate);
    const isPlausible = isDay(day) && czkPerEur >= 1 && czkPerEur <= 100;
    if (attributes.currency === 'CZK' && isPlausible) rates.push({ day, czkPerEur });
  });
  parser.write(xml).close();
  return rates;
}

/** The European Central Bank's reference rates of the crown. */
export async function fetchCrownRates(url: string): Promise<PublishedRate[]> {
  const answer = await requestService('ECB', url);
  if (answer.status !== 200) throw new ServiceFailure('ECB', `HTTP ${answer.status}`);
  const rates = readRates(answer.body.toString());
  if (rates.length === 0) throw new ServiceFailure('ECB', 'the answer has no rate of the crown');
  return rates;
}
