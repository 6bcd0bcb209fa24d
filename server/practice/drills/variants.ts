import type { DrillKind } from '../../contract';
import { addressOf, renderResource } from './hcl';
import { DrillCode } from './drill-code';
import { ancestorsOf, parentsOf, type Specimen } from './specimens';

/** An edit, and the rule that it turns on. A lesson never states the outcome: only Terraform does. */
export interface Variant {
  before: DrillCode;
  after: DrillCode;
  lesson: string;
}

interface Edit {
  path: string;
  value: string;
}

const lessons = {
  argument:
    'The provider decides, argument by argument, whether its cloud can change a value in place. It compares values, not spellings.',
  rename:
    'State knows an object by its address. Terraform does not guess that a new address means an old object.',
  count:
    'When a block gains `count`, Terraform itself moves the existing object to index 0. `for_each` gets no such help.',
  moved:
    'A `moved` block changes the address in state before anything is compared. It excuses no other change.',
  backwards:
    '`from` is the old address and `to` the new. An address that is still declared cannot be moved from.',
  ignore: '`ignore_changes` keeps the value in state for the arguments that it lists, and for no others.',
  createFirst:
    '`create_before_destroy` sets the order of a replacement. It neither causes one nor avoids one.',
  prevent: '`prevent_destroy` rejects a plan that would destroy or replace the object, and allows any other.',
  trigger: '`replace_triggered_by` acts on any planned update or replacement of the resource that it names.',
  removed:
    'A `removed` block takes an object out of state. Its `destroy` says whether the real object goes too.',
  dependent:
    'A change reaches a dependent only through a value that it uses. What follows depends on the argument that receives it.',
};

function sceneOf(specimen: Specimen): DrillCode {
  return new DrillCode([...ancestorsOf(specimen), specimen]);
}

function editsOf({ edits }: Specimen): Edit[] {
  return Object.entries(edits).flatMap(([path, values]) => [values].flat().map((value) => ({ path, value })));
}

function renamed(specimen: Specimen): Specimen {
  return { ...specimen, label: `${specimen.label}_prod` };
}

/** In a list of blocks, `settings.tier` is written `settings[0].tier`. A set can only be ignored whole. */
function ignoring({ sets = [] }: Specimen, { path }: Edit): string {
  return `[${sets.find((block) => path.startsWith(`${block}.`)) ?? path.replaceAll('.', '[0].')}]`;
}

/**
 * Terraform creates a relabelled parent while it destroys the old one, and the cloud refuses the new one if that
 * comes first. A child that waits for a value from the new one then has no single fate to predict.
 */
function hangsOnRace(child: Specimen, parent: Specimen): boolean {
  const used = renderResource(child)
    .split(`${addressOf(parent)}.`)
    .slice(1);
  const isWritten = (text: string): boolean => (/^\w+/.exec(text)?.[0] ?? '') in parent.body;
  return !parent.allowsTwin && !used.every(isWritten);
}

type Recipe = (specimen: Specimen, code: DrillCode) => [after: DrillCode, lesson: string][];

const oneKey = 'toset(["prod"])';

const recipes: Record<DrillKind, Recipe> = {
  argument: (specimen, code) =>
    editsOf(specimen).map(({ path, value }) => [code.set(specimen, path, value), lessons.argument]),

  rename: (specimen, code) => [
    [code.relabel(specimen, renamed(specimen).label), lessons.rename],
    [code.set(specimen, 'count', '1'), lessons.count],
    [code.set(specimen, 'for_each', oneKey), lessons.count],
    ...parentsOf(specimen).map((parent): [DrillCode, string] => {
      const relabelled = code.relabel(parent, renamed(parent).label);
      return hangsOnRace(specimen, parent)
        ? [
            relabelled.move(addressOf(parent), addressOf(renamed(parent))),
            `${lessons.moved} ${lessons.dependent}`,
          ]
        : [relabelled, `${lessons.rename} ${lessons.dependent}`];
    }),
  ],

  moved(specimen, code) {
    const target = renamed(specimen);
    const [from, to] = [addressOf(specimen), addressOf(target)];
    const relabelled = code.relabel(specimen, target.label);
    const moved = relabelled.move(from, to);
    return [
      [moved, lessons.moved],
      [relabelled.move(to, from), lessons.backwards],
      [code.set(specimen, 'for_each', oneKey).move(from, `${from}["prod"]`), lessons.moved],
      ...editsOf(specimen)
        .slice(0, 3)
        .map(({ path, value }): [DrillCode, string] => [moved.set(target, path, value), lessons.moved]),
    ];
  },

  lifecycle(specimen, code) {
    const edits = editsOf(specimen);
    const ruled = edits.flatMap((edit, index): [DrillCode, string][] => {
      const edited = code.set(specimen, edit.path, edit.value);
      const rule = (name: string, value: string): DrillCode =>
        edited.set(specimen, `lifecycle.${name}`, value);
      const other = edits.find(({ path }) => path !== edit.path) ?? edit;
      // Each edit meets two of the four rules, which keeps this kind from outnumbering the rest.
      return index % 2 === 0
        ? [
            [rule('prevent_destroy', 'true'), lessons.prevent],
            [rule('ignore_changes', ignoring(specimen, index % 4 === 0 ? edit : other)), lessons.ignore],
          ]
        : [
            [rule('create_before_destroy', 'true'), lessons.createFirst],
            [rule('ignore_changes', ignoring(specimen, index % 4 === 1 ? other : edit)), lessons.ignore],
          ];
    });
    const triggered = parentsOf(specimen).flatMap((parent) =>
      editsOf(parent)
        .slice(-1)
        .map(({ path, value }): [DrillCode, string] => [
          code
            .set(parent, path, value)
            .set(specimen, 'lifecycle.replace_triggered_by', `[${addressOf(parent)}]`),
          lessons.trigger,
        ]),
    );
    return [
      ...ruled,
      ...triggered,
      [code.retire(specimen, false), lessons.removed],
      [code.retire(specimen, true), lessons.removed],
    ];
  },

  dependent: (specimen, code) =>
    ancestorsOf(specimen).flatMap((ancestor) =>
      editsOf(ancestor)
        // Most edits far up the chain reach nothing, and would make "no change" the safe guess.
        .slice(0, parentsOf(specimen).includes(ancestor) ? 4 : 1)
        .map(({ path, value }): [DrillCode, string] => [code.set(ancestor, path, value), lessons.dependent]),
    ),
};

/** Every edit of one kind whose effect on this specimen is worth predicting. */
export function variantsOf(kind: DrillKind, specimen: Specimen): Variant[] {
  const before = sceneOf(specimen);
  return recipes[kind](specimen, before).map(([after, lesson]) => ({ before, after, lesson }));
}
