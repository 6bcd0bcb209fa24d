// What the real providers do beyond the state. The engine asks here, and so names no resource type.

/** Types that start a program while Terraform plans. */
export const programStartingTypes = ['local_command', 'external'];

/** Types whose object is a file, with the argument that names it. The object's id is the SHA-1 of its content. */
export const fileArgumentOf: ReadonlyMap<string, string> = new Map([
  ['local_file', 'filename'],
  ['local_sensitive_file', 'filename'],
]);
