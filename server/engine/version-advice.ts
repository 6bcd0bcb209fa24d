// Code with no upper or lower bound on a provider's version is often written for another release than the newest.
import { factKinds, packsWith } from '../cloud';

const unsupported =
  /, in (resource|data|provider) "(\w+)"(?:(?!Error: ).){0,400}?(An argument named|Blocks of type) "(\w+)" (?:is|are) not expected here\.( Did you mean)?/g;
const most = 3;

function adviceOn([, written, type = '', form = '', name = '', hint]: RegExpExecArray): string[] {
  const kind = factKinds.find((one) => one === written) ?? 'resource';
  const packs = [...packsWith(kind, type)];
  const having = packs.filter((pack) => {
    const block = pack.facts(kind, type)?.block;
    return block && Object.hasOwn(form.startsWith('Blocks') ? block.blocks : block.attributes, name);
  });
  const [[newest], [other]] = [packs, having];
  if (other && having.length < packs.length) {
    const constraint = `~> ${Number.parseInt(other.version)}.0`;
    return [
      `${other.provider} ${other.version} has ${name} in ${type}. The constraint "${constraint}" makes that version answer.`,
    ];
  }
  if (!newest || other || hint) return [];
  return [
    `None of the sandbox's versions of ${newest.provider} has ${name} there. If your release does, require it in the code or in the lock file. ` +
      'The sandbox then accepts it unchecked.',
  ];
}

/** `errors` is Terraform's text on one line. */
export function versionAdvice(errors: string): string[] {
  return [...errors.matchAll(unsupported)].slice(0, most).flatMap(adviceOn);
}
