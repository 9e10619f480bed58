import {
  type ReactElement,
  type ReactNode,
  type RefObject,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import type { CompanySearch, RegisteredCompany, VatStatus } from '../../src/common/companies';
import { classes } from '../../src/ui/classes';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { CallFailure, call } from '../core/api';
import { fieldOf, fill } from './fill-company';

interface Note {
  status?: VatStatus | CompanySearch['status'];
  message: string;
}

interface Check {
  hint: ReactNode;
  run: (input: HTMLInputElement) => void;
  field: RefObject<HTMLInputElement | null>;
}

/** Asks about a field's value once. An answer about what no longer stands there is dropped. */
function useCheck(
  ask: (input: HTMLInputElement, isCurrent: () => boolean) => Promise<Note>,
): Check {
  const [note, setNote] = useState<Note>();
  const asked = useRef('');
  const field = useRef<HTMLInputElement>(null);

  async function run(input: HTMLInputElement): Promise<void> {
    const value = input.value.trim();
    if (value === asked.current) return;
    asked.current = value;
    const waiting = document.getElementById('progress')?.dataset.checking ?? '';
    setNote(value ? { message: waiting } : undefined);
    if (!value) return;
    const isCurrent = (): boolean => asked.current === value;
    const answer = await ask(input, isCurrent).catch((error: unknown): Note => {
      if (!(error instanceof CallFailure)) throw error;
      return { status: 'unavailable', message: error.message };
    });
    if (!isCurrent()) return;
    if (answer.status === 'unavailable') asked.current = '';
    setNote(answer);
  }

  // On a slow connection the field may be typed into and left before React arrives.
  const catchUp = useEffectEvent(() => {
    const input = field.current;
    if (input && input.value !== input.defaultValue && !input.matches(':focus')) void run(input);
  });
  useEffect(() => catchUp(), []);

  const isGood = note?.status === 'valid' || note?.status === 'found';
  const tone = note?.status && `toned ${isGood ? 'success' : 'warning'}`;
  return {
    hint: (
      <span role="status" className={classes('register-note', tone)}>
        {note?.message}
      </span>
    ),
    field,
    run: (input) => void run(input),
  };
}

interface NumberFieldsProps {
  names: { number: string; tax?: string; vat: string; country: string };
  onFound(company: RegisteredCompany, form: HTMLFormElement): void;
}

/** The company number and the VAT number are looked up when they are left. No answer blocks the form. */
export function NumberFields({ names, onFound }: NumberFieldsProps): ReactElement {
  const { t } = useLocale();
  const vat = useCheck(({ value, form }) => {
    const country = fieldOf(form as HTMLFormElement, names.country).value;
    return call<Note>('/api/company/vat', { vat: value, country });
  });
  const number = useCheck(async (input, isCurrent) => {
    const form = input.form as HTMLFormElement;
    const body = { number: input.value, country: fieldOf(form, names.country).value };
    const answer = await call<CompanySearch & Note>('/api/company/find', body);
    if (answer.company && isCurrent()) {
      onFound(answer.company, form);
      if (names.tax) fill(fieldOf(form, names.tax), answer.company.taxNumber ?? '');
      const vatField = fieldOf(form, names.vat);
      if (vatField.value === answer.company.vatNumber) vat.run(vatField);
    }
    return answer;
  });
  return (
    <div className="fields">
      <TextField
        name={names.number}
        label={t('cart.form.companyNumber')}
        inputMode="numeric"
        hint={number.hint}
        ref={number.field}
        onBlur={(event) => number.run(event.currentTarget)}
      />
      {names.tax && (
        <TextField name={names.tax} label={t('cart.form.companyTaxNumber')} inputMode="numeric" />
      )}
      <TextField
        name={names.vat}
        label={t('cart.form.companyVat')}
        hint={vat.hint}
        ref={vat.field}
        onBlur={(event) => vat.run(event.currentTarget)}
      />
    </div>
  );
}
