import type { Fix, Json } from '../../contract';
import { toHcl, type Key } from '../address';
import type { Context } from '../context';
import { constantOf } from '../source/expression';
import type { Origin } from '../trace';
import { isSame, keysOf, textsOf } from '../values';
import type { Setting } from '../variables';
import { code, shellWord, shorten } from '../words';
import type { Former } from '../fixes/former-value';
import { sharingIn } from '../fixes/sharing';

/** The clues for the whole plan are taken from this many values. */
const MOST_CLUES = 200;

/** The keys of instances that are destroyed, and the variables behind the `count` or `for_each` of each. */
function droppedKeys(context: Context): { key: Key; behind: Setting[] }[] {
  const deleted = context.objects.all.filter(({ action }) => action === 'delete').slice(0, MOST_CLUES);
  return deleted.flatMap((object) =>
    context.enclosing(object).flatMap((block, i) => {
      const repeat = block.body.fields.get('count') ?? block.body.fields.get('for_each');
      const key = object.keys.at(-1 - i);
      if (!repeat || key === undefined) return [];
      return { key, behind: context.configuration.variables.behind(context.trace(object, block, repeat)) };
    }),
  );
}

/** Whether a `count` or a `for_each` that is fed this value would probably make the key. */
function makes(value: Json | undefined, key: Key): boolean {
  if (typeof value === 'boolean') return true;
  if (typeof key === 'number') return (typeof value === 'number' ? value : keysOf(value).length) > key;
  return keysOf(value).includes(key) || textsOf(value).includes(key);
}

/** Explains a changed value by the root variables that feed it. */
export class Inputs {
  /** A variable file that this plan was not made with, and whose values are those in state. */
  private readonly missed?: string;

  constructor(private readonly context: Context) {
    const { unused, settings } = context.configuration.variables;
    const clues =
      unused.length === 0 ? [] : context.objects.all.flatMap(({ forcing }) => forcing).slice(0, MOST_CLUES);
    const dropped = unused.length === 0 ? [] : droppedKeys(context);
    const holds = (whole: Json, part: Json | undefined): boolean =>
      textsOf(part).every((text) => textsOf(whole).some((each) => each.includes(text)));
    const score = (file: string): number => {
      const differing = [...settings.values()].filter(
        (setting) => textsOf(this.otherValue(file, setting)).length > 0,
      );
      const fitting = differing.filter(
        (setting) =>
          clues.some(
            ({ before, after }) =>
              holds(before, this.otherValue(file, setting)) && holds(after, constantOf(setting.expression)),
          ) ||
          dropped.some(
            ({ key, behind }) => behind.includes(setting) && makes(this.otherValue(file, setting), key),
          ),
      );
      // Two environments often share a value. The other's file fits only if nothing in state speaks against it.
      return fitting.length === 0 ||
        differing.some(({ expression }) => sharingIn(context).isInState(expression))
        ? 0
        : fitting.length;
    };
    const [best, second] = unused
      .map((file) => ({ file, score: score(file) }))
      .sort((a, b) => b.score - a.score);
    this.missed = best && best.score > (second?.score ?? 0) ? best.file : undefined;
  }

  private otherValue(file: string | undefined, { name, expression }: Setting): Json | undefined {
    const written = this.context.sources.get(file ?? '')?.values.get(name);
    const value = written && constantOf(written);
    return isSame(value, constantOf(expression)) ? undefined : value;
  }

  private show(value: Json | undefined): string {
    return value === undefined || this.context.secrets.appearIn(value)
      ? 'a value that is not shown'
      : code(shorten(toHcl(value), 60));
  }

  private describe({ name, expression, from, file, guessed, overridden: [weaker] }: Setting): string {
    const source = {
      default: 'its default',
      file: `${guessed ? 'probably ' : ''}from ${code(file ?? '')}`,
      outside: `from ${code('-var')}, the environment or a variable file that Planlab was not given`,
    }[from];
    const beats = weaker?.file ? `, which overrides ${code(weaker.file)}` : '';
    return `. In this plan ${code(`var.${name}`)} is ${this.show(constantOf(expression))}, ${source}${beats}`;
  }

  /** More sentences about a changed value, and fixes to the command line. `isWrongRun` means that the code is not at fault. */
  about(origins: readonly Origin[], former?: Former): { words: string; fixes: Fix[]; isWrongRun: boolean } {
    const { configuration, plan } = this.context;
    const settings = plan.variables ? configuration.variables.behind(origins) : [];
    const differing = settings.find((setting) => this.otherValue(this.missed, setting) !== undefined);
    const told = settings
      .filter((setting) => setting === differing || setting.from !== 'default')
      .slice(0, 3);
    const words = told.map((setting) => this.describe(setting)).join('');
    if (differing && this.missed) {
      const file = this.fromRoot(this.missed);
      const names = [...(this.context.sources.get(this.missed)?.values.keys() ?? [])];
      const rivals = configuration.variables.named.filter((each) =>
        names.some((name) => this.context.sources.get(each)?.values.has(name)),
      );
      const fix = {
        flags: { add: [`-var-file=${file}`], drop: rivals.map((each) => `-var-file=${this.fromRoot(each)}`) },
        id: `var-file:${file}`,
        title: `Plan with ${code(`-var-file=${file}`)}, or select the workspace that these values belong to`,
        cost: 'None, if this state was made with that file.',
        snippet: `terraform plan -var-file=${shellWord(file)}`,
      };
      const question = `. ${code(file)} has ${this.show(this.otherValue(this.missed, differing))}, which fits what exists. Check that the right ${code('-var-file')} and workspace are in use`;
      return { words: words + question, fixes: [fix], isWrongRun: true };
    }
    const outside = settings.find(({ from }) => from === 'outside');
    return { words, fixes: outside ? [variableFix(outside, former)] : [], isWrongRun: false };
  }

  private fromRoot(file: string): string {
    const { root } = this.context.run;
    return root && file.startsWith(`${root}/`) ? file.slice(root.length + 1) : file;
  }
}

/** The fix for a value that came from the command line or the environment. */
function variableFix({ name, expression, overridden: [weaker] }: Setting, former: Former | undefined): Fix {
  const fix = { id: `var:${name}`, cost: 'None, if the value was a mistake.', goal: 'take-back' as const };
  const drop = [`-var=${name}`];
  if (former?.expression !== expression || typeof former.old === 'object') {
    const title = `Check the value given for ${code(`var.${name}`)}, and that the right ${code('-var-file')} and workspace are in use`;
    return { ...fix, title };
  }
  if (weaker && isSame(constantOf(weaker.expression), former.old)) {
    const source = weaker.file ? code(weaker.file) : 'its default';
    return {
      ...fix,
      title: `Plan without setting ${code(`var.${name}`)}, so that ${source} applies`,
      flags: { add: [], drop },
    };
  }
  const setting = `${name}=${String(former.old)}`;
  return {
    ...fix,
    title: `Plan with the old value of ${code(`var.${name}`)}`,
    snippet: `terraform plan -var ${shellWord(setting)}`,
    flags: { add: [`-var=${setting}`], drop },
  };
}
