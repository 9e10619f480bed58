/** A file gives each product its options whole. The shop keeps one record for all that are alike. */
import { languageEntries } from '../../common/markets';
import { type Minor, toMajor } from '../../common/money';
import type { ItemOption, NamedSurcharge } from '../../formats/catalog';
import type { SurchargedRow } from '../catalog';
import {
  type ChoiceDraft,
  type OptionDraft,
  type WholeOption,
  listOptions,
  loadOption,
  saveOption,
} from '../options';
import { toEuros } from '../pricing';
import type { Shop } from '../shop';

/** Null where the file does not say. */
interface Terms {
  names: SurchargedRow['names'];
  euros: Minor | null;
  crowns: Minor | null;
}

export interface WantedOption extends Terms {
  isRequired: boolean;
  maxLength: number | null;
  choices: Terms[];
  /** The product's own option that it stands for. */
  id?: number;
}

export function wantedOption(option: ItemOption, grossOf: (major: number) => Minor): WantedOption {
  const termsOf = ({ names, euros, crowns }: NamedSurcharge): Terms => ({
    names,
    euros: euros === undefined ? null : grossOf(euros),
    crowns: crowns === undefined ? null : grossOf(crowns),
  });
  const { isRequired, maxLength } = option;
  return { ...termsOf(option), isRequired, maxLength, choices: option.choices.map(termsOf) };
}

export function toItemOption(option: WholeOption): ItemOption {
  const namedOf = ({ names, surcharge, surcharge_czk }: SurchargedRow): NamedSurcharge => ({
    names,
    euros: toMajor(surcharge),
    crowns: surcharge_czk === null ? undefined : toMajor(surcharge_czk),
  });
  const terms = { isRequired: option.required, maxLength: option.max_length };
  return { ...namedOf(option), ...terms, choices: option.choices.map(namedOf) };
}

type Test = (terms: Terms, row: SurchargedRow) => boolean;

function holdsFor(wanted: WantedOption, stored: WholeOption, test: Test): boolean {
  if (wanted.choices.length !== stored.choices.length || wanted.maxLength !== stored.max_length)
    return false;
  const rows = [stored, ...stored.choices];
  return [wanted, ...wanted.choices].every((terms, at) => test(terms, rows[at] ?? stored));
}

/** Its Slovak names and its main surcharges make an option what it is. */
function isSame(wanted: WantedOption, stored: WholeOption): boolean {
  const test: Test = ({ names, euros, crowns }, row) =>
    names.sk === row.names.sk &&
    (euros === null ? (crowns ?? 0) === (row.surcharge_czk ?? 0) : euros === row.surcharge);
  return wanted.isRequired === stored.required && holdsFor(wanted, stored, test);
}

function addsNothing(wanted: WantedOption, stored: WholeOption): boolean {
  const test: Test = ({ names, crowns }, row) =>
    (crowns ?? row.surcharge_czk) === row.surcharge_czk &&
    languageEntries(names).every(([language, name]) => row.names[language] === name);
  return holdsFor(wanted, stored, test);
}

/** Undefined when the product has just these. */
export function changedOptions(
  wanted: WantedOption[],
  held: WholeOption[],
): WantedOption[] | undefined {
  const free = new Set(held);
  let isChanged = false;
  const paired = wanted.map((option) => {
    const stored = [...free].find((each) => isSame(option, each));
    if (stored) free.delete(stored);
    if (!stored || !addsNothing(option, stored)) isChanged = true;
    return { ...option, id: stored?.id };
  });
  return isChanged || free.size > 0 ? paired : undefined;
}

/** A translation names no Slovak text, so it pairs by place, and only where all shapes agree. */
export function translatedOptions(
  wanted: WantedOption[],
  held: WholeOption[],
): WantedOption[] | undefined {
  const agrees = (test: typeof addsNothing): boolean =>
    held.every((stored, at) => wanted[at] && test(wanted[at], stored));
  const isAlike = agrees((option, stored) => holdsFor(option, stored, () => true));
  if (wanted.length !== held.length || !isAlike || agrees(addsNothing)) return undefined;
  return wanted.map((option, at) => ({ ...option, id: held[at]?.id }));
}

function draftOf(shop: Shop, wanted: WantedOption, stored?: WholeOption): OptionDraft {
  const merge = (terms: Terms, position: number, row?: SurchargedRow): ChoiceDraft => ({
    id: row?.id,
    position: row?.position ?? position,
    names: { ...row?.names, ...terms.names },
    surcharge: row?.surcharge ?? terms.euros ?? toEuros(shop.settings, terms.crowns ?? 0, 'CZK'),
    surcharge_czk: terms.crowns ?? row?.surcharge_czk,
  });
  return {
    ...merge(wanted, 0, stored),
    required: stored?.required ?? wanted.isRequired,
    max_length: wanted.maxLength,
    choices: wanted.choices.map((terms, at) => merge(terms, at, stored?.choices[at])),
  };
}

/** For one transaction. The function gives the ids of options, making those that are missing. */
export function createOptionWriter(shop: Shop): (wanted: WantedOption[]) => Promise<number[]> {
  let all: Map<number, WholeOption> | undefined;
  return async (options) => {
    all ??= new Map((await listOptions(shop)).map((option) => [option.id, option]));
    const ids: number[] = [];
    for (const [position, wanted] of options.entries()) {
      const stored =
        all.get(wanted.id ?? 0) ?? [...all.values()].find((each) => isSame(wanted, each));
      if (stored && addsNothing(wanted, stored)) {
        ids.push(stored.id);
        continue;
      }
      const draft = draftOf(shop, wanted, stored);
      const id = await saveOption(shop, stored ? draft : { ...draft, position });
      all.set(id, await loadOption(shop, id));
      ids.push(id);
    }
    return ids;
  };
}
