/** What a shopper has chosen among a product's variants, and where each further choice leads. */
import { groupBy } from '../../common/lists';
import type { FamilyOutline, OutlinedVariant } from './family-outline';
import { type Axis, type AxisValue, MOST_SHOWN_VALUES } from './variant-axes';

/** For each axis the key of the chosen value, if there is one yet. */
export type Choice = (string | undefined)[];

export interface PickerValue extends AxisValue {
  /** Together with what is chosen on the other axes. */
  state: 'offered' | 'soldOut' | 'missing';
  isChosen: boolean;
  /** The choice that it makes, as an address spells it. */
  choice: string;
  /** If that choice is complete, and exists. */
  variant?: Pick<OutlinedVariant, 'id' | 'slug'>;
}

export interface PickerAxis extends Omit<Axis, 'values'> {
  values: PickerValue[];
  /** Some values are left to the list. */
  isCut: boolean;
}

/** From `farba:ruzova,velkost:m`. What the product does not have is not chosen. */
export function readChoice(axes: Axis[], text: string): Choice {
  const pairs = text.split(',');
  return axes.map(
    (axis) => axis.values.find(({ key }) => pairs.includes(`${axis.key}:${key}`))?.key,
  );
}

export function writeChoice(axes: Axis[], choice: Choice): string {
  return axes.flatMap((axis, at) => (choice[at] ? `${axis.key}:${choice[at]}` : [])).join();
}

export function isComplete(choice: Choice): boolean {
  return choice.length > 0 && !choice.includes(undefined);
}

export function matchChoice(variants: OutlinedVariant[], choice: Choice): OutlinedVariant[] {
  if (!choice.some(Boolean)) return variants;
  return variants.filter(({ place }) => choice.every((key, at) => !key || key === place[at]));
}

function stateOf(variants: OutlinedVariant[]): PickerValue['state'] {
  if (variants.length === 0) return 'missing';
  return variants.every(({ isSoldOut }) => isSoldOut) ? 'soldOut' : 'offered';
}

export function describePicker({ axes, variants }: FamilyOutline, choice: Choice): PickerAxis[] {
  return axes.map((axis, at) => {
    const choosing = (key?: string): Choice =>
      choice.map((chosen, index) => (index === at ? key : chosen));
    const byValue = groupBy(matchChoice(variants, choosing()), ({ place }) => place[at]);
    const shown = axis.values.filter(
      ({ key }, index) => index < MOST_SHOWN_VALUES || key === choice[at],
    );
    const values = shown.map((value) => {
      const holders = byValue.get(value.key) ?? [];
      return {
        ...value,
        state: stateOf(holders),
        isChosen: value.key === choice[at],
        choice: writeChoice(axes, choosing(value.key)),
        variant: isComplete(choosing(value.key)) ? holders[0] : undefined,
      };
    });
    return { ...axis, values, isCut: shown.length < axis.values.length };
  });
}
