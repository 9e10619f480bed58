import { type Minor, sum } from '../../common/money';
import {
  type ChosenOption,
  type ProductOption,
  type Selection,
  isTyped,
  optionField,
} from '../../common/options';
import { type FieldErrors, Refusal } from '../../common/refusal';
import type { Offer } from '../catalog';

type OptionsOffer = Pick<Offer, 'name' | 'options'>;

function chosenAs(option: ProductOption, given: string): ChosenOption | undefined {
  const { id, name, maxLength } = option;
  if (maxLength !== null) {
    const { surcharge, euros } = option;
    const fits = [...given].length <= maxLength;
    return fits ? { id, name, surcharge, euros, choiceId: null, value: given } : undefined;
  }
  const choice = option.choices.find((each) => String(each.id) === given);
  if (!choice) return undefined;
  const { surcharge, euros } = choice;
  return { id, name, surcharge, euros, choiceId: choice.id, value: choice.name };
}

function faultOf(option: ProductOption, isGiven: boolean): string {
  if (option.maxLength === null) return isGiven ? 'gone' : 'choose';
  return isGiven ? 'tooLong' : 'type';
}

function judge(
  offer: OptionsOffer,
  selection: Selection,
  row?: string,
): { chosen: ChosenOption[]; faults: FieldErrors } {
  const chosen: ChosenOption[] = [];
  const faults: FieldErrors = {};
  for (const option of offer.options) {
    const given = selection[option.id];
    const taken = given ? chosenAs(option, given) : undefined;
    if (taken) chosen.push(taken);
    else if (given || option.isRequired) {
      faults[optionField(option.id, row)] = {
        key: `options.errors.${faultOf(option, Boolean(given))}`,
        values: { name: offer.name, option: option.name, limit: option.maxLength ?? 0 },
      };
    }
  }
  for (const id of Object.keys(selection)) {
    if (offer.options.some((option) => String(option.id) === id)) continue;
    faults[optionField(id, row)] = { key: 'options.errors.unknown', values: { name: offer.name } };
  }
  return { chosen, faults };
}

/** The selection with today's names and surcharges, or nothing if the product is not sold so. */
export function chooseOptions(
  offer: OptionsOffer,
  selection: Selection = {},
): ChosenOption[] | undefined {
  const { chosen, faults } = judge(offer, selection);
  return Object.keys(faults).length === 0 ? chosen : undefined;
}

/** Refuses with each fault under its field. */
export function checkOptions(offer: OptionsOffer, selection: Selection = {}, row?: string): void {
  const { faults } = judge(offer, selection, row);
  const [first] = Object.values(faults);
  if (first) throw new Refusal(422, 'options', first, faults);
}

export function surchargeOf(chosen: ChosenOption[]): Minor {
  return sum(chosen.map((option) => option.surcharge));
}

/** Consumer protection act 108/2024 § 19; Czech civil code § 1837. */
export function isExcludedFromWithdrawal(offer: Offer, chosen: ChosenOption[]): boolean {
  return offer.isNoWithdrawal || chosen.some(isTyped);
}
