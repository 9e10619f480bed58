/** The name of a field in one row of an option's choices. */
export function choiceField(name: string, row: number): string {
  return `choice${row}_${name}`;
}
