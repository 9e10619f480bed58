/** A variant is named by its parent's name, what it says itself, and the values that set it apart. */
import { groupBy } from '../../common/lists';
import { fold } from '../../common/text';
import { inheritAttributes } from './inheritance';

/** At most one is filled: a whole name, or what follows the parent's name. */
export interface OwnName {
  own_name: string;
  name_ending: string;
}

/** Until `own_name` is set, `name` is what was typed. */
export interface StoredName {
  name: string;
  own_name: string | null;
  name_ending: string;
}

/** A value in the name's language, and in Slovak, from which an ending may have come. */
export interface Trait {
  name: string;
  original: string;
}

export interface HeldValue {
  value_id: number;
  attribute_id: number;
}

export const NO_OWN_NAME: OwnName = { own_name: '', name_ending: '' };

const DASH = ' – ';

/** As a form or an export shows it: empty when the variant says nothing itself. */
export function typedName({ name, own_name, name_ending }: StoredName, parentName = ''): string {
  if (own_name === null) return name;
  return name_ending ? parentName + name_ending : own_name;
}

/** Endings of words are left out, because "červené tričko" does name the colour "červená". */
function stemsOf(text: string): string {
  const words = text.match(/\p{L}+|\p{N}+(?:[.,]\p{N}+)?/gu) ?? [];
  // The size S is not the preposition "s".
  const stems = words.map((word) =>
    word.length === 1 ? word : fold(word).replace(/(?<=\p{L}{3})[aeiouy]+$/u, ''),
  );
  return ` ${stems.join(' ')} `;
}

export function composeName(parentName: string, own: OwnName, traits: Trait[]): string {
  const ownPart = own.own_name || own.name_ending;
  const said = stemsOf(ownPart);
  const missing = traits
    .filter(
      ({ name, original }) => !said.includes(stemsOf(name)) && !said.includes(stemsOf(original)),
    )
    .map((trait) => trait.name);
  const start = own.own_name || parentName + own.name_ending;
  if (missing.length === 0) return start;
  return start + (ownPart.includes(DASH) ? ', ' : DASH) + missing.join(', ');
}

/** What a typed name says beyond the parent's name and the variant's values. */
export function ownPartOf(typed: string, parentName: string, traits: Trait[]): OwnName {
  if (!typed || typed === composeName(parentName, NO_OWN_NAME, traits)) return NO_OWN_NAME;
  const ending = typed.slice(parentName.length);
  const isLonger = typed.startsWith(parentName) && /^($|[ ,:–-])/.test(ending);
  return isLonger ? { own_name: '', name_ending: ending } : { own_name: typed, name_ending: '' };
}

/** For each variant, the values that not all of them have. An only variant is set against its parent. */
export function distinguishingValues<Value extends HeldValue>(
  ofParent: Value[],
  ofVariants: Value[][],
): Value[][] {
  const [only] = ofVariants;
  if (only && ofVariants.length === 1) {
    const keyOf = (values: Value[], { attribute_id }: Value): string =>
      values
        .filter((value) => value.attribute_id === attribute_id)
        .map((value) => value.value_id)
        .join();
    return [only.filter((value) => keyOf(only, value) !== keyOf(ofParent, value))];
  }
  const held = ofVariants.map((own) => inheritAttributes(own, ofParent));
  const holders = groupBy(held.flat(), (value) => value.value_id);
  return held.map((values) =>
    values.filter((value) => holders.get(value.value_id)?.length !== held.length),
  );
}
