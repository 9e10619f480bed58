export type FormValues = Record<string, unknown>;

/** The hidden field with a page's one-time key. */
export const FORM_KEY = 'form_key';

/** The field that names the files which the server has kept for a form that came back. */
export const KEPT_FILES = 'kept_files';

export interface KeptFile {
  field: string;
  token: string;
  label: string;
}

/** What a form shows: the values as typed and, after a refusal, the translated errors. */
export interface FormState {
  /** Tells the forms of one page apart, so that only the refused one shows the errors. */
  action?: string;
  values: FormValues;
  message?: string;
  fields: Record<string, string>;
  files?: KeptFile[];
}

export function blankForm(values: FormValues = {}): FormState {
  return { values, fields: {} };
}

export function isTicked(value: unknown): boolean {
  return [true, 1, '1', 'true', 'on'].includes(value as string);
}
