import type { Json } from '../contract';
import { code, formatPath, listOf, type ResourceChange, shorten, toExactJson } from '../plan';
import { declarationOf, rewrittenArguments } from './declared';
import { providerOf } from './held';
import { type Evidence, restsOnSecret } from './learn';
import { differingLeaves, isUnchanged, type Leaf, overlaps, replacePathsOf } from './leaves';
import { packFor } from './providers';

const otherCode = 'The code is not the code that made the plan';
const LONGEST_VALUE = 60;

function shown(value: Json): string {
  return code(shorten(toExactJson(value), LONGEST_VALUE));
}

function reasonFromValue(leaf: Leaf, { replaced }: Evidence, others: string[]): string {
  const { path, real, ours } = leaf;
  const name = code(formatPath(path));
  if (real.isUnknown !== ours.isUnknown) {
    const cause =
      others.length > 0
        ? `It may follow from the difference in ${listOf(others)}.`
        : 'The sandbox and the real provider may differ in what they know of another object before the apply.';
    return `${name} is known before the apply only in the ${real.isUnknown ? 'rehearsal' : 'original'}. ${cause}`;
  }
  if (restsOnSecret(leaf, replaced))
    return `${name} rests on a sensitive value that was replaced. Try keeping the secrets.`;
  const values =
    real.isMarked || ours.isMarked
      ? 'has another value here'
      : `is ${shown(ours.after)} here, and ${shown(real.after)} in the original`;
  return `${name} ${values}. A local, a module or a file may have changed since, or the value depends on the machine, the time or the Terraform workspace.`;
}

/** Why an object's change differs. `differing` are the addresses of all those that do. */
export function likelyReason(
  real: ResourceChange | undefined,
  ours: ResourceChange | undefined,
  evidence: Evidence,
  differing: string[],
): string {
  const { original, rehearsal, served } = evidence;
  const { address = '', type = '', mode, provider_name: provider } = real ?? ours ?? {};
  const [wasDeclared, isDeclared] = [original, rehearsal].map(
    (plan) => declarationOf(plan, address) !== undefined,
  );
  if (original.configuration && wasDeclared !== isDeclared) {
    return `${otherCode}: ${isDeclared ? 'that had no such block' : 'it lacks this block'}.`;
  }
  const rewritten = rewrittenArguments(original, rehearsal, address);
  if (rewritten.length > 0) return `${otherCode}: it differs in ${listOf(rewritten)}.`;
  const others = differing.slice(0, 50).filter((other) => other !== address);
  if (mode === 'data') {
    return `A data source is read during the apply when something that it depends on changes${others.length > 0 ? `, so this may follow from ${listOf(others)}` : ''}.`;
  }
  if (real?.previous_address !== ours?.previous_address)
    return `${otherCode}: a ${code('moved')} block differs.`;
  if (Boolean(real?.change.importing) !== Boolean(ours?.change.importing))
    return `${otherCode}: an ${code('import')} block differs.`;
  if (!real?.change.after || !ours?.change.after) {
    return `Its ${code('count')} or ${code('for_each')} gives other instances here, or the plan was made with ${code('-target')}, ${code('-exclude')} or ${code('-destroy')}.`;
  }
  const pack = packFor(served, providerOf(type, provider));
  if (Boolean(real.change.before) !== Boolean(ours.change.before)) {
    return `The refresh found this object in only one of the plans. A file outside the rehearsal's folder cannot be rebuilt, and time passes for certificates and rotations.`;
  }
  const leaves = differingLeaves(pack?.facts('resource', type)?.block, real.change, ours.change);
  const forcing = [real, ours].flatMap(({ change }) => replacePathsOf(change));
  // A replacement leaves every computed value unknown, which is its effect and not its cause.
  const leaf =
    leaves.find((one) => forcing.some((path) => overlaps(path, one.path))) ??
    leaves.find(
      (one) =>
        !one.real.isUnknown && !one.ours.isUnknown && one.real.after !== null && one.ours.after !== null,
    ) ??
    leaves.find((one) => one.field?.computed !== true && !(isUnchanged(one.real) && isUnchanged(one.ours)));
  if (leaf) return reasonFromValue(leaf, evidence, others);
  const version = pack
    ? `The sandbox follows ${pack.provider} ${pack.version}`
    : `Planlab has one version of this provider`;
  return `The values are the same. ${version}, and the version that made the plan may treat this change differently. So may a ${code('lifecycle')} block that has been edited since.`;
}

/** For a rehearsal that Terraform refused. Nothing is decided by these words. */
export function failureReason(output: string, secretsReplaced: boolean, isFromOtherEngine: boolean): string {
  const text = output.replace(/[\s│]+/g, ' ');
  const known: [RegExp, string][] = [
    [
      /provider packages|provider "[^"]+" is not here/,
      `It needs a provider that is not here. The sandbox stands in for it if ${code('planlab-providers.json')}, beside the code, holds the output of ${code('terraform providers schema -json')}.`,
    ],
    [
      /module "[^"]+" .*is not here|Unreadable module directory/,
      `A module is missing. Give the folder that holds every module, after ${code('terraform init')} has run there.`,
    ],
    [/No value for required variable/, `A variable has no value. Set it in ${code('terraform.tfvars')}.`],
    [
      /terraform\.workspace is/,
      'The code depends on the Terraform workspace, which a plan does not record. Name the one that it was made in.',
    ],
    [/no file exists at|function "file\w*" failed/, 'The code reads a file that was not among those given.'],
    [
      /Error making request|dial tcp|Unable to find remote state/,
      'A data source needs the network, and a rehearsal has none.',
    ],
    [
      /Unsupported (argument|block type|attribute)|Invalid (resource type|data source)/,
      'The code may be written for another version of the provider than the sandbox has.',
    ],
  ];
  const [, reason] = known.find(([pattern]) => pattern.test(text)) ?? [];
  return [
    reason ?? 'Terraform gives the cause in its output.',
    isFromOtherEngine &&
      'The plan was made by the other of Terraform and OpenTofu, whose own features this one lacks.',
    !reason && secretsReplaced && 'If a rule refuses a replaced value, try keeping the secrets.',
  ]
    .filter(Boolean)
    .join(' ');
}
