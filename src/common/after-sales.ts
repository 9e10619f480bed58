/** Without the language prefix. An order's reference may follow each. */
export const AFTER_SALES_PATHS = { withdrawals: '/odstupenie', claims: '/reklamacia' } as const;

type Register = keyof typeof AFTER_SALES_PATHS;

export function caseFormPath(register: Register, order: { reference: string }): string {
  return `${AFTER_SALES_PATHS[register]}/${order.reference}`;
}

export function casePath(register: Register, order: { reference: string }, id: number): string {
  return `${caseFormPath(register, order)}/${id}`;
}
