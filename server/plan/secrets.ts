import type { Json } from '../contract';
import { cached } from './collections';
import { toExactJson } from './numbers';
import type { Plan, StateModule } from './plan-json';
import { childOf, isEmpty, keysOf, textsOf, type Difference } from './values';
import { shorten } from './words';

/** A shorter secret would turn up inside unrelated values by chance, so it has to match whole. */
const SHORTEST_EMBEDDED = 6;

/**
 * Terraform's marks are not enough: a provider may copy a sensitive value into an attribute that is not
 * marked, as `terraform_data` does with `output`. So whatever is marked anywhere is hidden everywhere.
 */
export class Secrets {
  private readonly texts = new Set<string>();
  private readonly lengthsByStart = new Map<string, Set<number>>();

  constructor(plan: Plan) {
    const resources = [...plan.resource_changes, ...plan.resource_drift];
    for (const change of [...resources.map(({ change }) => change), ...Object.values(plan.output_changes)]) {
      this.collect(change.before, change.before_sensitive);
      this.collect(change.after, change.after_sensitive);
    }
    for (const [name, variable] of Object.entries(plan.configuration?.root_module?.variables ?? {})) {
      this.collect([variable.default ?? null, plan.variables?.[name]?.value ?? null], variable.sensitive);
    }
    this.collectState(plan.prior_state?.values?.root_module);
  }

  private collectState(module: StateModule | undefined): void {
    for (const resource of module?.resources ?? []) this.collect(resource.values, resource.sensitive_values);
    for (const child of module?.child_modules ?? []) this.collectState(child);
  }

  private collect(value: Json | undefined, marks: Json | undefined): void {
    if (marks !== true) {
      for (const key of keysOf(marks)) this.collect(childOf(value, key), childOf(marks, key));
      return;
    }
    for (const text of textsOf(value)) {
      this.texts.add(text);
      if (text.length < SHORTEST_EMBEDDED) continue;
      cached(this.lengthsByStart, text.slice(0, SHORTEST_EMBEDDED), () => new Set()).add(text.length);
    }
  }

  private holdsSecret(text: string): boolean {
    if (this.texts.has(text)) return true;
    if (this.lengthsByStart.size === 0) return false;
    for (let i = 0; i + SHORTEST_EMBEDDED <= text.length; i++) {
      for (const length of this.lengthsByStart.get(text.slice(i, i + SHORTEST_EMBEDDED)) ?? []) {
        if (this.texts.has(text.slice(i, i + length))) return true;
      }
    }
    return false;
  }

  appearIn(value: Json): boolean {
    return this.texts.size > 0 && textsOf(value).some((text) => this.holdsSecret(text));
  }

  hide(difference: Difference): boolean {
    return difference.sensitive || this.appearIn(difference.before) || this.appearIn(difference.after);
  }

  /** Both sides of a difference, ready to show. */
  show(
    difference: Difference,
    most: number,
  ): { before: string | null; after: string | null; sensitive: boolean } {
    const sensitive = this.hide(difference);
    const bothEmpty = !difference.unknown && isEmpty(difference.before) && isEmpty(difference.after);
    function side(value: Json): string | null {
      if (isEmpty(value) && !bothEmpty) return null;
      if (sensitive) return '(sensitive value)';
      const text = Array.isArray(value)
        ? `[${value.map((item) => toExactJson(item)).join(', ')}]`
        : toExactJson(value);
      return shorten(text, most);
    }
    const after = difference.unknown ? '(known after apply)' : side(difference.after);
    return { before: side(difference.before), after, sensitive };
  }
}
