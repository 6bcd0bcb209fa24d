import { isLitter } from '../../contract';

/** By its name: whether a file or folder beside the code goes into a rehearsal. Downloaded modules do. */
export function isRehearsed(path: string): boolean {
  if (/(^|\/)(\.planlab|\.terragrunt-cache|terraform\.tfstate\.d)(\/|$)|\.tfstate(\.|$)/.test(path))
    return false;
  return !isLitter(path.replace(/(^|\/)\.terraform(\/modules(?=\/|$)|\/environment$|$)/, '$1kept'));
}

const SNIFFED_BYTES = 400;

/** By its content: a saved plan or a state under any name. It holds secrets, and the code does not need it. */
export function isStateOrPlan(bytes: Uint8Array): boolean {
  // Without its zero bytes, the ASCII of UTF-16 reads as any other.
  const start = String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES).filter(Boolean));
  if (start.startsWith('PK')) return start.slice(0, 40).includes('tfplan');
  return /"(format_version|version)":\s*"?[\d.]+"?,\s*"terraform_version"/.test(start);
}
