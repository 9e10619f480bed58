import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { PATHS } from '../../src/common/paths';
import { shorten } from '../../src/common/text';
import type { Viewer } from '../../src/shop/catalog';
import { Alert } from '../../src/ui/Alert';
import { Button, LinkButton } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { TextAreaField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

const LONGEST_QUOTE = 60;

interface RowProblem {
  row: number;
  text: string;
  taken: number;
  message: string;
}

export interface QuickOrderResult {
  /** The number of rows that went into the cart, whole or in part. */
  added: number;
  problems: RowProblem[];
}

interface QuickOrderProps {
  state?: FormState;
  result?: QuickOrderResult;
}

function Problems({ title, rows }: { title: string; rows: RowProblem[] }): ReactElement | null {
  if (rows.length === 0) return null;
  return (
    <Alert tone={rows.some(({ taken }) => taken > 0) ? 'warning' : 'danger'}>
      <p>{title}</p>
      <ul>
        {rows.map(({ row, text, message }) => (
          <li key={row}>
            <strong>{shorten(text, LONGEST_QUOTE)}</strong> – {message}
          </li>
        ))}
      </ul>
    </Alert>
  );
}

export function QuickOrderPage({ state, result }: QuickOrderProps): ReactElement {
  const { t, href } = useLocale();
  const { added = 0, problems = [] } = result ?? {};
  return (
    <div className="container page narrow stack">
      <h1>{t('cart.quick.title')}</h1>
      {added > 0 && <Alert tone="success">{t('cart.quick.added', { added })}</Alert>}
      <Problems title={t('cart.quick.cut')} rows={problems.filter(({ taken }) => taken > 0)} />
      <Problems title={t('cart.quick.left')} rows={problems.filter(({ taken }) => taken === 0)} />
      <Form id="quick-order" className="card" action={href(PATHS.quickOrder)} state={state}>
        <TextAreaField
          name="rows"
          label={t('cart.quick.rows')}
          hint={t('cart.quick.hint')}
          rows={10}
          spellCheck={false}
          autoCapitalize="none"
        />
        <div className="row">
          <Button look="primary">{t('cart.quick.add')}</Button>
          <LinkButton look="quiet" href={href(PATHS.cart)}>
            {t('cart.quick.toCart')}
          </LinkButton>
        </div>
      </Form>
    </div>
  );
}

export function QuickOrderLink({ viewer }: { viewer: Viewer }): ReactElement | null {
  const { t, href } = useLocale();
  if (viewer.tier !== 'wholesale') return null;
  return (
    <LinkButton look="quiet" icon="list" href={href(PATHS.quickOrder)}>
      {t('cart.quick.title')}
    </LinkButton>
  );
}
