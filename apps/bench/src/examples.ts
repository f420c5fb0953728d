/** Each command line under its purpose. In yargs' two columns a long one is cut, and can't be copied. */
export function examples(purposeOf: Record<string, string>): [string][] {
  return Object.entries(purposeOf).map(([line, purpose]) => [`# ${purpose}\n$0 ${line}`]);
}
