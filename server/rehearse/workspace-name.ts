import { defaultWorkspace, stateRefSchema } from '../contract';
import { type Plan, textsOf } from '../plan';
import { keyOf } from './held';
import { differingLeaves } from './leaves';

/** A plan does not name its Terraform workspace, but has `app-prod` where the default one gives `app-default`. */
export function likelyWorkspace(original: Plan, rehearsal: Plan): string | undefined {
  const planned = new Map(rehearsal.resource_changes.map((resource) => [keyOf(resource), resource.change]));
  for (const resource of original.resource_changes) {
    const change = planned.get(keyOf(resource));
    for (const { real, ours } of change ? differingLeaves(undefined, resource.change, change) : []) {
      const realTexts = textsOf(real.after);
      for (const [index, text] of textsOf(ours.after).entries()) {
        const [parts, wanted = ''] = [text.split(defaultWorkspace), realTexts[index]];
        const length = (wanted.length - parts.join('').length) / (parts.length - 1);
        const name = wanted.slice(parts[0]?.length, (parts[0]?.length ?? 0) + length);
        const fits = parts.length > 1 && name !== defaultWorkspace && parts.join(name) === wanted;
        if (fits && stateRefSchema.shape.workspace.safeParse(name).success) return name;
      }
    }
  }
  return undefined;
}
