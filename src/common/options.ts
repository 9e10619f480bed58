/** What a buyer chooses or types for a product, from its page to the order's line. */
import type { FormValues } from './forms';
import type { Minor } from './money';

export const LONGEST_TYPED_TEXT = 200;
export const LONGEST_OPTION_NAME = 80;
export const MOST_CHOICES = 50;
export const MOST_OPTIONS_OF_PRODUCT = 20;

/** In the viewer's language and currency. */
export interface Surcharged {
  id: number;
  name: string;
  surcharge: Minor;
  /** The same in EUR, from which points are counted. */
  euros: Minor;
}

export interface OfferedSurcharge extends Surcharged {
  /** The surcharge without VAT, for a customer whose list shows prices so. */
  net?: Minor;
}

/** Its own surcharge is that of a typed text. */
export interface ProductOption extends OfferedSurcharge {
  isRequired: boolean;
  /** Of a typed text; null for an option with choices. */
  maxLength: number | null;
  choices: OfferedSurcharge[];
}

/** By option id: a choice's id, or the typed text. An option that was skipped is left out. */
export type Selection = Record<string, string>;

/** An option as a line has it. `id` and `name` are the option's. */
export interface ChosenOption extends Surcharged {
  /** Null for a typed text. */
  choiceId: number | null;
  /** The choice's name, or the text. */
  value: string;
}

export function isTyped(option: ChosenOption): boolean {
  return option.choiceId === null;
}

export function needsOptions({ options }: { options: ProductOption[] }): boolean {
  return options.some((option) => option.isRequired);
}

export function selectionOf(chosen: ChosenOption[]): Selection {
  return Object.fromEntries(chosen.map(({ id, choiceId, value }) => [id, `${choiceId ?? value}`]));
}

/** `row` tells apart the lines of a form that has several. */
export function optionField(optionId: number | string, row?: string): string {
  return row ? `option_${optionId}_${row}` : `option_${optionId}`;
}

export function selectionValues(selection: Selection, row?: string): FormValues {
  const entries = Object.entries(selection);
  return Object.fromEntries(entries.map(([id, value]) => [optionField(id, row), value]));
}

/** A text that was erased with its author's account leaves only the option's name. */
export function optionTexts(chosen: ChosenOption[]): string[] {
  return chosen.map(({ name, value }) => (value ? `${name}: ${value}` : name));
}

/** For a place that has one run of text for a line. */
export function nameWithOptions(line: { name: string; options?: ChosenOption[] }): string {
  const texts = optionTexts(line.options ?? []);
  return texts.length > 0 ? `${line.name} (${texts.join('; ')})` : line.name;
}

/** Empty when the buyer may withdraw from every line. */
export function namesWithoutWithdrawal(
  lines: { name: string; options: ChosenOption[]; no_withdrawal: boolean }[],
): string {
  return lines
    .filter((line) => line.no_withdrawal)
    .map(nameWithOptions)
    .join(', ');
}
