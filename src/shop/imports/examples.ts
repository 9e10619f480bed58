import type { Findings } from '../../formats/faults';

const MOST_NAMED = 20;

/** A warning that counts its cases, and names the first of them. */
export class Examples {
  total = 0;
  private readonly named: string[] = [];

  constructor(private readonly warning: string) {}

  add(example: string): void {
    this.total += 1;
    // The copy lets go of the piece of the file that the text was cut from.
    if (this.named.length < MOST_NAMED) this.named.push(structuredClone(example));
  }

  report(findings: Findings): void {
    if (this.total === 0) return;
    const examples = [...this.named, ...(this.total > MOST_NAMED ? ['…'] : [])].join('; ');
    findings.warn(this.warning, { total: this.total, examples });
  }
}
