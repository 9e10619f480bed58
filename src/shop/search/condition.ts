/** What a document must hold. Terms are letters and digits only, so quotes make them safe. */
export type Condition = TermCondition | { join: 'all' | 'any'; parts: Condition[] };

export interface TermCondition {
  term: string;
  isPrefix?: boolean;
}

export interface Syntax {
  all: string;
  any: string;
  term(condition: TermCondition): string;
}

export function allOf(parts: Condition[]): Condition {
  return { join: 'all', parts };
}

export function anyOf(parts: Condition[]): Condition {
  return { join: 'any', parts };
}

export function writeCondition(condition: Condition, syntax: Syntax): string {
  if ('term' in condition) return syntax.term(condition);
  const parts = [...new Set(condition.parts.map((part) => writeCondition(part, syntax)))];
  return parts.length === 1 ? parts.join('') : `(${parts.join(syntax[condition.join])})`;
}

export function isMet(condition: Condition, terms: readonly string[]): boolean {
  if ('term' in condition) {
    const { term, isPrefix } = condition;
    return isPrefix ? terms.some((held) => held.startsWith(term)) : terms.includes(term);
  }
  const holds = (part: Condition): boolean => isMet(part, terms);
  return condition.join === 'all' ? condition.parts.every(holds) : condition.parts.some(holds);
}
